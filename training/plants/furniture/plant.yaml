language: zh
seed: 263
scale: 2
factory: 佛山榕澜板式家具厂
lines: [开料线, 封边线, 排钻线]
shifts: [白班, 夜班]
products: [衣柜侧板, 橱柜门板, 书柜层板, 抽屉面板]
customers: [栖棠家居, 禾屿全屋定制, 岭朗公寓, 沐橙电商, 桉序办公, 澄湾装饰]
defects: [崩边, 划伤, 尺寸超差, 脱胶, 孔位偏, 压痕, 板件变形]
reasons: [卡板, 调机, 待料, 设备故障, 其他, 换单]
categories: {e1: people, e3: equipment, e4: environment, e5: people, e6: method, e7: measurement, e9: equipment, e12: material, e13: equipment, e15: method, e16: equipment, e17: equipment, e18: planning, e19: material, e20: planning, e22: equipment, e23: method, e26: equipment, e27: environment}
