language: zh
seed: 223
scale: 2
factory: 苏州澄岚电子SMT车间
lines: [SMT1线, SMT2线, SMT3线]
shifts: [白班, 夜班]
products: [变频主控板, BMS采集板, 网关核心板, LED驱动板]
customers: [岚屿电器, 骁禾储能, 星枳通信, 澈川照明, 砚桥工控, 珀麟智能]
defects: [连锡, 虚焊, 偏移, 立碑, 少锡, 缺件, 锡珠]
reasons: [卡板, 调机, 待料, 设备故障, 其他, 换线]
categories: {e2: material, e3: planning, e4: equipment, e5: method, e6: people, e7: equipment, e8: material, e9: environment, e11: measurement, e12: equipment, e15: material, e16: equipment, e17: method, e18: environment, e19: people, e21: equipment, e22: measurement, e23: material, e24: material, e25: people, e27: planning}
