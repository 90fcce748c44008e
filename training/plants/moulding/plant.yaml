language: zh
seed: 211
scale: 2
factory: 粤澄塑胶电器外壳厂
lines: [注塑A线, 注塑B线, 注塑C线]
shifts: [白班, 夜班]
products: [电饭煲外壳, 空调面板, 风扇底座, 净水器前盖]
customers: [岭穗电器, 澜朗家电, 骏禾厨电, 沁屿净水, 南栩环境电器, 珩湾贸易]
defects: [缩水, 黑点, 披锋, 料花, 缺胶, 变形, 色差]
reasons: [粘模卡件, 调机, 待料, 设备故障, 其他, 转模]
categories: {e1: environment, e3: equipment, e4: equipment, e5: people, e6: method, e7: material, e8: planning, e9: material, e10: equipment, e12: measurement, e14: equipment, e17: people, e18: planning, e19: people, e20: planning, e21: environment, e22: material, e25: method, e26: method}
