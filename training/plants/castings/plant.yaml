language: zh
seed: 241
scale: 1
factory: 重庆渝岚铝合金压铸厂
lines: [压铸一线, 压铸二线, 机加线]
shifts: [白班, 夜班]
products: [变速箱侧盖, 油底壳, 电机端盖, 转向器壳体]
customers: [嘉岷传动, 缙澜汽车, 涪远动力, 巴屿电驱, 綦峰转向, 蜀栎车业]
defects: [气孔, 冷隔, 试漏不过, 尺寸超差, 拉伤, 缺料崩边, 磕碰伤]
reasons: [卡件, 调机, 待料, 设备故障, 其他, 换型]
categories: {e1: equipment, e2: people, e3: equipment, e4: measurement, e5: equipment, e9: environment, e10: people, e11: material, e12: equipment, e13: method, e14: environment, e15: measurement, e16: environment, e18: equipment, e19: planning, e20: equipment, e21: people, e24: material, e26: equipment}
