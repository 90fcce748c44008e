language: zh
seed: 229
scale: 9
factory: 河北洺砺紧固件厂
lines: [冷镦线, 搓丝线, 热处理线]
shifts: [白班, 夜班]
products: [M12×50六角螺栓, M16×80高强螺栓, M10×35法兰螺栓, M14×60轮毂螺栓]
customers: [滏岳钢构, 鲁穗农机, 晋拓矿机, 衡骁车桥, 漳泰铁塔, 津澄五金]
defects: [磕碰伤, 尺寸超差, 裂纹, 杆部弯曲, 表面不良, 螺纹不合格, 硬度不合格]
reasons: [卡料, 调机, 待料, 设备故障, 其他, 换规格]
categories: {e1: material, e2: equipment, e3: environment, e4: equipment, e7: method, e10: equipment, e11: people, e12: people, e14: planning, e15: method, e16: equipment, e17: material, e18: material, e20: measurement, e21: people, e22: material, e23: planning, e24: equipment, e26: planning, e27: environment}
