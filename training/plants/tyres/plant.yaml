language: zh
seed: 277
scale: 2
factory: 山东沂澜轮胎半钢分厂
lines: [成硫一线, 成硫二线, 成硫三线]
shifts: [白班, 夜班]
products: ["205/55R16", "195/65R15", "225/65R17", "185R14C"]
customers: [岱骏汽车, 鲁帆轮胎商贸, 潍澄车业, 胶湾远途进出口, 驰禾汽服, 泗衡专用车]
defects: [胎侧缺胶, 气泡, 均匀性超差, 胎圈露线, 胎里露线, 杂物, 动平衡超差]
reasons: [卡胎, 调整, 待料, 设备故障, 其他, 换规格]
categories: {e1: method, e2: environment, e3: measurement, e4: people, e7: material, e8: material, e9: equipment, e10: equipment, e12: planning, e13: method, e15: planning, e16: people, e17: equipment, e18: equipment, e19: method, e20: equipment, e21: environment, e23: material, e24: measurement, e26: method, e27: equipment}
