language: zh
seed: 257
scale: 3
factory: 福建榕溪岚纸业有限公司
lines: [抄纸复卷线, 卷纸线, 软抽线]
shifts: [白班, 夜班]
products: [原生浆生活纸, 竹浆本色纸, 加厚四层纸, 柔润保湿纸]
customers: [闽禾岚商贸, 鹭汀优选, 榕岸酒店用品, 桐湾百货, 汀溪云仓, 海屿康护]
defects: [破洞, 起皱不良, 切口毛边, 分层, 封口不良, 脏点, 克重偏差]
reasons: [断纸堵纸, 调机, 待料, 设备故障, 其他, 换产]
categories: {e2: equipment, e4: people, e5: environment, e6: equipment, e8: equipment, e9: method, e10: material, e12: measurement, e13: material, e14: equipment, e17: people, e18: environment, e19: planning, e20: equipment, e21: material, e22: equipment, e23: method, e24: equipment, e25: measurement, e26: people}
