language: en
seed: 251
scale: 3
factory: "Tamarack Run Stamping & Weld, Ohio"
lines: ["Prog Press", "Transfer Press", "Weld Cell"]
shifts: ["Days", "Nights"]
products: ["Seat bracket", "Shock mount", "Crossmember", "Hinge plate"]
customers: ["Orvane Seating", "Kelbrook Axle", "Dunmarrow Truck Body", "Halvex Chassis", "Pellward Mower", "Stroudley Trailer"]
defects: ["Burr", "Dent", "Split", "Hole location", "Scratch", "Bad weld", "Rust"]
reasons: ["Misfeed", "Adjustment", "No material", "Breakdown", "Other", "Changeover"]
categories: {e1: equipment, e2: people, e3: environment, e4: planning, e5: equipment, e6: material, e9: people, e10: equipment, e11: environment, e12: people, e14: material, e16: method, e17: measurement, e18: material, e20: method, e22: planning, e24: equipment, e26: equipment, e27: people}
