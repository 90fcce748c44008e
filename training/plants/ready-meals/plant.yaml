language: en
seed: 269
scale: 5
factory: Wattle Gully Kitchens
lines: [Cook 1, Seal 2, Pack 3]
shifts: [Days, Nights]
products: [Beef Lasagne 400g, Butter Chicken 350g, Cottage Pie 450g, Chicken Carbonara 350g]
customers: [Bindara Supermarkets, Saltgrass Grocers, Kurrabee Fresh, Redgum Road Stores, Tallowbank Aged Care, Quickhop Convenience]
defects: [Leaker, Underweight, Sauce on rim, Bad date code, Cracked tray, Burnt specks, Out of temp]
reasons: [JAM, ADJUST, NO MATL, BREAKDOWN, OTHER, CHANGEOVER]
categories: {e1: equipment, e2: method, e3: people, e4: material, e5: equipment, e6: material, e7: people, e10: planning, e11: equipment, e12: method, e13: equipment, e14: measurement, e15: equipment, e16: environment, e17: people, e18: equipment, e21: material, e22: environment, e24: equipment, e26: material, e27: equipment}
