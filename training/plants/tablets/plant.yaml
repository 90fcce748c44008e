language: zh
seed: 239
scale: 8
factory: 山东沂岚制药固体制剂车间
lines: [压包一线, 压包二线, 压包三线]
shifts: [白班, 夜班]
products: [二甲双胍片, 对乙酰氨基酚片, 维生素C片, 健胃消食片]
customers: [泺川医药, 济澜大药房, 胶澳康宁连锁, 汶青药业配送, 鲁岫医药商贸, 潍棠医药物流]
defects: [缺片, 热封不良, 裂片, 片重超差, 粘冲, 批号不清, 黑点]
reasons: [卡料, 调机, 待料, 设备故障, 其他, 换批清场]
categories: {e1: equipment, e4: planning, e6: people, e7: people, e8: equipment, e9: environment, e10: material, e11: measurement, e12: material, e13: material, e14: equipment, e16: equipment, e17: environment, e18: method, e20: material, e21: measurement, e22: method, e24: equipment, e25: people, e26: material}
