# yaml-language-server: $schema=../schemas/content.json
# What can be made. Counts, cost and seconds are for one, and a batch takes as many times longer.
# A station is a kind of place on the map, such as stove, or the name of one, such as pharmacy.
#
# Shops buy any amount, so it is the seconds here that set what a trade can earn.
crafting.recipes:
  # Anyone can gather. It costs nothing but time.
  pick-apples:
    name: Pick apples
    station: farm
    products: [{ item: apple, count: 3 }]
    seconds: 15

  dig-vegetables:
    name: Dig vegetables
    station: farm
    products: [{ item: potato, count: 2 }, { item: carrot, count: 2 }]
    seconds: 15

  gather-herbs:
    name: Gather herbs
    station: farm
    products: [{ item: herbs, count: 2 }]
    seconds: 15

  cut-wheat:
    name: Cut wheat
    station: farm
    tools: [{ item: sickle }]
    products: [{ item: wheat, count: 5 }]
    seconds: 12

  mill-flour:
    name: Mill flour
    station: farm
    ingredients: [{ item: wheat, count: 2 }]
    products: [{ item: flour }]
    seconds: 4

  sift-scrap:
    name: Sift through scrap
    station: scrapyard
    products: [{ item: scrap-metal, count: 2 }]
    seconds: 15

  strip-wreck:
    name: Strip a wreck
    station: scrapyard
    tools: [{ item: crowbar }]
    products: [{ item: scrap-metal, count: 3 }, { item: wire, count: 2 }]
    seconds: 25

  # Anyone can make these. With no station, a recipe is made anywhere.
  sandwich:
    name: Sandwich
    ingredients: [{ item: bread }, { item: cheese }]
    products: [{ item: sandwich }]
    seconds: 4

  salad:
    name: Salad
    ingredients: [{ item: tomato, count: 2 }, { item: carrot }]
    products: [{ item: salad }]
    seconds: 4

  bandage:
    name: Bandage
    ingredients: [{ item: cloth, count: 2 }]
    products: [{ item: bandage }]
    seconds: 5

  satchel:
    name: Satchel
    ingredients: [{ item: cloth, count: 6 }, { item: wire }]
    products: [{ item: satchel }]
    seconds: 20

  baked-potato:
    name: Baked potato
    station: stove
    ingredients: [{ item: potato, count: 2 }]
    products: [{ item: baked-potato }]
    seconds: 8

  omelette:
    name: Omelette
    station: stove
    ingredients: [{ item: egg, count: 2 }, { item: cheese }]
    tools: [{ item: frying-pan }]
    products: [{ item: omelette }]
    seconds: 8

  coffee:
    name: Coffee
    station: stove
    ingredients: [{ item: coffee-beans }, { item: water }]
    products: [{ item: coffee }]
    seconds: 6

  radio:
    name: Mended radio
    station: workbench
    ingredients: [{ item: scrap-metal, count: 2 }, { item: wire, count: 3 }]
    products: [{ item: radio }]
    seconds: 30

  lockpick:
    name: Lockpick
    station: workbench
    ingredients: [{ item: scrap-metal }, { item: wire, count: 2 }]
    cost: 15
    products: [{ item: lockpick }]
    seconds: 20

  # Chefs cook at the diner, or on any other stove.
  bread:
    name: Bread
    job: chef
    station: stove
    ingredients: [{ item: flour, count: 2 }]
    products: [{ item: bread, count: 2 }]
    seconds: 8

  burger:
    name: Burger
    job: chef
    station: stove
    ingredients: [{ item: bread }, { item: beef }, { item: tomato }]
    tools: [{ item: frying-pan }]
    products: [{ item: burger }]
    seconds: 10

  stew:
    name: Beef stew
    job: chef
    station: stove
    ingredients: [{ item: beef }, { item: potato, count: 2 }, { item: carrot, count: 2 }]
    products: [{ item: stew }]
    seconds: 15

  pancakes:
    name: Pancakes
    job: chef
    station: stove
    ingredients: [{ item: flour }, { item: egg }, { item: milk }]
    tools: [{ item: frying-pan }]
    products: [{ item: pancakes }]
    seconds: 10

  apple-pie:
    name: Apple pie
    job: chef
    station: stove
    ingredients: [{ item: apple, count: 3 }, { item: flour }, { item: sugar }]
    products: [{ item: apple-pie }]
    seconds: 15

  # Pharmacists work at the pharmacy and the laboratory.
  painkillers:
    name: Painkillers
    job: pharmacist
    station: pharmacy
    ingredients: [{ item: herbs, count: 3 }, { item: spirit }]
    tools: [{ item: mortar }]
    products: [{ item: painkillers }]
    seconds: 12

  tonic:
    name: Tonic
    job: pharmacist
    station: pharmacy
    ingredients: [{ item: herbs }, { item: sugar }, { item: water }]
    tools: [{ item: mortar }]
    products: [{ item: tonic }]
    seconds: 10

  first-aid-kit:
    name: First aid kit
    job: pharmacist
    station: pharmacy
    ingredients: [{ item: bandage, count: 2 }, { item: painkillers }, { item: spirit }]
    products: [{ item: first-aid-kit }]
    seconds: 20

  spirit:
    name: Surgical spirit
    job: pharmacist
    station: lab
    ingredients: [{ item: potato, count: 3 }]
    products: [{ item: spirit, count: 2 }]
    seconds: 8

  smelling-salts:
    name: Smelling salts
    job: pharmacist
    station: lab
    ingredients: [{ item: herbs, count: 4 }, { item: spirit, count: 2 }]
    tools: [{ item: mortar }]
    products: [{ item: smelling-salts }]
    seconds: 20

  # Mechanics work at the workshop.
  steel:
    name: Steel bar
    job: mechanic
    station: workbench
    ingredients: [{ item: scrap-metal, count: 3 }]
    products: [{ item: steel }]
    seconds: 8

  engine-part:
    name: Engine part
    job: mechanic
    station: workbench
    ingredients: [{ item: steel, count: 2 }, { item: wire, count: 2 }]
    tools: [{ item: wrench }]
    products: [{ item: engine-part }]
    seconds: 25

  crowbar:
    name: Crowbar
    job: mechanic
    station: workbench
    ingredients: [{ item: steel, count: 2 }]
    products: [{ item: crowbar }]
    seconds: 12

  sickle:
    name: Sickle
    job: mechanic
    station: workbench
    ingredients: [{ item: steel }, { item: plank }]
    products: [{ item: sickle }]
    seconds: 12

  fuel-can:
    name: Can of fuel
    job: mechanic
    station: garage
    ingredients: [{ item: steel }]
    tools: [{ item: wrench }]
    cost: 10
    products: [{ item: fuel-can }]
    seconds: 12

  # Suppliers pack and bottle at the wholesaler.
  produce-crate:
    name: Crate of produce
    job: supplier
    station: wholesaler
    ingredients:
      [
        { item: plank },
        { item: apple, count: 4 },
        { item: potato, count: 4 },
        { item: carrot, count: 4 },
      ]
    products: [{ item: produce-crate }]
    seconds: 20

  apple-juice:
    name: Apple juice
    job: supplier
    station: wholesaler
    ingredients: [{ item: apple, count: 2 }]
    products: [{ item: apple-juice }]
    seconds: 6

  applejack:
    name: Apple brandy
    job: supplier
    station: wholesaler
    ingredients: [{ item: apple-juice, count: 2 }, { item: sugar }]
    products: [{ item: applejack }]
    seconds: 20
