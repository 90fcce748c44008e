language: en
seed: 227
scale: 9
factory: Scarbeck Corrugated
lines: [Casemaker, Rotary, Gluer]
shifts: [Days, Nights]
products: [0201 shipping case, Shelf-ready tray, Crash-lock wine box, Mailer box]
customers: [Hebblemoor Bakeries, Thrushgill Brewing, Owlerdale Pet Foods, Kettlewick Wines, Parcelwren Online, Brackenshaw Toiletries]
defects: [Out of square, Print defect, Open joint, Cracked crease, Crushed flute, Cut off position, Scuffing]
reasons: [Jam, Adjustment, No board, Breakdown, Other, Order change]
categories: {e1: equipment, e3: people, e4: planning, e5: material, e6: method, e8: method, e9: equipment, e10: planning, e13: equipment, e14: measurement, e15: environment, e16: equipment, e18: equipment, e20: people, e21: material, e22: measurement, e24: environment, e25: environment, e26: method, e27: material}
