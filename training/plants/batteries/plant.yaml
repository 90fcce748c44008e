language: zh
seed: 271
scale: 4
factory: 安徽皖澄锂电芯厂
lines: [涂布线, 卷绕线, 注液线]
shifts: [白班, 夜班]
products: [50Ah铁锂, 100Ah铁锂, 72Ah三元, 280Ah储能]
customers: [澜屹储能, 骐沅车业, 岚汀电源, 徽岑叉车, 朔禾光储, 泊鲸船电]
defects: [外观划伤, 重量超差, 异物, 尺寸偏移, 水分超标, 褶皱变形, 短路]
reasons: [卡料, 调机, 待料, 设备故障, 其他, 换型]
categories: {e2: measurement, e4: equipment, e5: planning, e6: people, e7: material, e8: environment, e11: planning, e14: equipment, e15: people, e17: measurement, e18: method, e19: material, e20: environment, e21: equipment, e22: planning, e23: material, e25: method, e26: equipment, e27: people}
