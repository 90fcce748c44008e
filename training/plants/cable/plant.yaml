language: zh
seed: 233
scale: 3
factory: 江苏澄溪湾线缆厂
lines: [拉丝线, 绞线线, 挤塑线]
shifts: [白班, 夜班]
products: [BV2.5, BVR4, BVR6, RV1.5]
customers: [沐川机电, 锦泊建工, 禾岚电气, 北淞成套, 骏浦五金, 越汀家电]
defects: [线径超差, 表面刮伤, 氧化发黑, 排线不良, 电阻超标, 毛刺起皮, 长度不足]
reasons: [卡线, 调机, 待料, 设备故障, 其他, 换规格]
categories: {e1: equipment, e3: environment, e4: equipment, e5: people, e7: equipment, e9: planning, e10: equipment, e11: people, e12: method, e13: material, e14: environment, e16: equipment, e18: material, e19: planning, e21: people, e23: equipment, e25: measurement, e26: method, e27: measurement}
