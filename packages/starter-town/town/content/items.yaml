# yaml-language-server: $schema=../schemas/content.json
# Each item is filed under its id, which is what inventories store. If you remove or rename an id,
# players keep what they have, but it does nothing until the id is back.
#
# Weights are in kilograms. `stackLimit` is how many share one slot, and is 1 if left out.
# `icon` names a picture in public/.
items:
  apple:
    name: Apple
    icon: apple.svg
    description: Crisp, and grown just outside town.
    category: food
    weight: 0.2
    stackLimit: 20
    # Using an item applies its effects in order. Modules and plugins supply them.
    effects:
      - { effect: needs.restore, need: hunger, amount: 30 }

  sandwich:
    name: Sandwich
    icon: sandwich.svg
    description: Filling, while it is fresh.
    category: food
    weight: 0.3
    stackLimit: 5
    # It spoils after this long. Time stands still while the server is down.
    shelfLifeMinutes: 240
    effects:
      - { effect: needs.restore, need: hunger, amount: 60 }

  water:
    name: Bottle of water
    icon: water.svg
    category: drink
    weight: 0.5
    stackLimit: 10
    effects:
      - { effect: needs.restore, need: thirst, amount: 40 }

  backpack:
    name: Backpack
    icon: backpack.svg
    description: More slots. What is inside still weighs on you.
    category: bag
    weight: 1
    # The most that one character may carry.
    carryLimit: 2
    bag: { slots: 12, maxWeight: 15 }

  # Each vehicle is sold with one of these. This entry overrides the built-in one.
  vehicle-key:
    name: Vehicle key
    icon: vehicle-key.svg
    description: Fits one vehicle.
    category: key
    weight: 0.02

  satchel:
    name: Satchel
    icon: satchel.svg
    description: A few more slots, sewn from cloth.
    category: bag
    weight: 0.4
    carryLimit: 2
    bag: { slots: 6, maxWeight: 6 }

  # Food that is eaten as it is bought or gathered.
  bread:
    name: Loaf of bread
    icon: bread.svg
    description: Plain, and the start of most lunches.
    category: food
    weight: 0.4
    stackLimit: 10
    shelfLifeMinutes: 480
    effects:
      - { effect: needs.restore, need: hunger, amount: 25 }

  cheese:
    name: Cheese
    icon: cheese.svg
    description: A wedge of the farm's own.
    category: food
    weight: 0.2
    stackLimit: 20
    effects:
      - { effect: needs.restore, need: hunger, amount: 15 }

  carrot:
    name: Carrot
    icon: carrot.svg
    description: Better in a stew.
    category: food
    weight: 0.1
    stackLimit: 30
    effects:
      - { effect: needs.restore, need: hunger, amount: 8 }

  tomato:
    name: Tomato
    icon: tomato.svg
    description: Ripe enough to mind how you pack it.
    category: food
    weight: 0.1
    stackLimit: 30
    shelfLifeMinutes: 480
    effects:
      - { effect: needs.restore, need: hunger, amount: 6 }
      - { effect: needs.restore, need: thirst, amount: 4 }

  hot-dog:
    name: Hot dog
    icon: hot-dog.svg
    description: From the cart on the plaza.
    category: food
    weight: 0.25
    stackLimit: 5
    shelfLifeMinutes: 120
    effects:
      - { effect: needs.restore, need: hunger, amount: 45 }

  # Meals. Anyone can make the simple ones, and a chef the rest.
  salad:
    name: Salad
    icon: salad.svg
    description: Light and fresh.
    category: food
    weight: 0.3
    stackLimit: 5
    shelfLifeMinutes: 180
    effects:
      - { effect: needs.restore, need: hunger, amount: 35 }
      - { effect: needs.restore, need: thirst, amount: 15 }

  baked-potato:
    name: Baked potato
    icon: baked-potato.svg
    description: Home cooking at its cheapest.
    category: food
    weight: 0.3
    stackLimit: 10
    shelfLifeMinutes: 240
    effects:
      - { effect: needs.restore, need: hunger, amount: 40 }

  omelette:
    name: Omelette
    icon: omelette.svg
    description: Two eggs, and cheese.
    category: food
    weight: 0.3
    stackLimit: 5
    shelfLifeMinutes: 180
    effects:
      - { effect: needs.restore, need: hunger, amount: 55 }

  burger:
    name: Burger
    icon: burger.svg
    description: What the diner is known for.
    category: food
    weight: 0.4
    stackLimit: 10
    shelfLifeMinutes: 240
    effects:
      - { effect: needs.restore, need: hunger, amount: 80 }

  stew:
    name: Beef stew
    icon: stew.svg
    description: It fills you up and does you good.
    category: food
    weight: 0.6
    stackLimit: 10
    shelfLifeMinutes: 360
    effects:
      - { effect: needs.restore, need: hunger, amount: 100 }
      - { effect: needs.heal, amount: 15 }

  pancakes:
    name: Pancakes
    icon: pancakes.svg
    description: A breakfast to run on.
    category: food
    weight: 0.3
    stackLimit: 10
    shelfLifeMinutes: 240
    effects:
      - { effect: needs.restore, need: hunger, amount: 60 }
      - { effect: needs.restore, need: stamina, amount: 40 }

  apple-pie:
    name: Apple pie
    icon: apple-pie.svg
    description: The pride of the town.
    category: food
    weight: 0.5
    stackLimit: 10
    shelfLifeMinutes: 720
    effects:
      - { effect: needs.restore, need: hunger, amount: 75 }
      - { effect: needs.heal, amount: 5 }

  # Drinks.
  milk:
    name: Milk
    icon: milk.svg
    description: Drink it, or cook with it.
    category: drink
    weight: 0.5
    stackLimit: 10
    shelfLifeMinutes: 360
    effects:
      - { effect: needs.restore, need: thirst, amount: 30 }
      - { effect: needs.restore, need: hunger, amount: 10 }

  apple-juice:
    name: Apple juice
    icon: apple-juice.svg
    description: Cloudy, and freshly pressed.
    category: drink
    weight: 0.4
    stackLimit: 10
    shelfLifeMinutes: 720
    effects:
      - { effect: needs.restore, need: thirst, amount: 60 }

  coffee:
    name: Coffee
    icon: coffee.svg
    description: For one more run across town.
    category: drink
    weight: 0.3
    stackLimit: 10
    shelfLifeMinutes: 120
    effects:
      - { effect: needs.restore, need: thirst, amount: 25 }
      - { effect: needs.restore, need: stamina, amount: 60 }

  applejack:
    name: Apple brandy
    icon: apple-brandy.svg
    description: Strong, and made from the orchard's best.
    category: drink
    weight: 0.7
    stackLimit: 10
    effects:
      - { effect: needs.restore, need: thirst, amount: 30 }
      - { effect: needs.heal, amount: 10 }

  # Ingredients, which recipes.yaml puts to use.
  wheat:
    name: Wheat
    icon: wheat.svg
    description: Milled into flour at the farm.
    category: ingredient
    weight: 0.2
    stackLimit: 50

  flour:
    name: Flour
    icon: flour.svg
    description: For bread, pies and pancakes.
    category: ingredient
    weight: 0.3
    stackLimit: 30

  egg:
    name: Egg
    icon: egg.svg
    description: For omelettes and pancakes.
    category: ingredient
    weight: 0.06
    stackLimit: 24
    shelfLifeMinutes: 720

  beef:
    name: Beef
    icon: beef.svg
    description: A chef turns it into burgers and stew.
    category: ingredient
    weight: 0.3
    stackLimit: 20
    shelfLifeMinutes: 360

  potato:
    name: Potato
    icon: potato.svg
    description: Bake it on any stove.
    category: ingredient
    weight: 0.2
    stackLimit: 30

  sugar:
    name: Sugar
    icon: sugar.svg
    description: For pies, tonics and brandy.
    category: ingredient
    weight: 0.1
    stackLimit: 30

  coffee-beans:
    name: Coffee beans
    icon: coffee-beans.svg
    description: Brew them on any stove.
    category: ingredient
    weight: 0.05
    stackLimit: 30

  herbs:
    name: Herbs
    icon: herbs.svg
    description: They grow at the farm, and pharmacists need them.
    category: ingredient
    weight: 0.05
    stackLimit: 50

  # Medicine.
  bandage:
    name: Bandage
    icon: bandage.svg
    description: Mends a little.
    category: medicine
    weight: 0.05
    stackLimit: 20
    effects:
      - { effect: needs.heal, amount: 15 }

  painkillers:
    name: Painkillers
    icon: painkillers.svg
    description: They take the edge off.
    category: medicine
    weight: 0.05
    stackLimit: 20
    effects:
      - { effect: needs.heal, amount: 35 }

  first-aid-kit:
    name: First aid kit
    icon: first-aid-kit.svg
    description: Mends nearly anything.
    category: medicine
    weight: 0.8
    stackLimit: 5
    effects:
      - { effect: needs.heal, amount: 80 }

  smelling-salts:
    name: Smelling salts
    icon: smelling-salts.svg
    description: Use them beside someone who is down.
    category: medicine
    weight: 0.1
    stackLimit: 10
    effects:
      - { effect: needs.revive, amount: 30 }

  tonic:
    name: Tonic
    icon: tonic.svg
    description: Brings back all of your breath.
    category: medicine
    weight: 0.2
    stackLimit: 10
    effects:
      - { effect: needs.restore, need: stamina, amount: 100 }

  # Materials.
  cloth:
    name: Cloth
    icon: cloth.svg
    description: For bandages and bags.
    category: material
    weight: 0.1
    stackLimit: 30

  spirit:
    name: Surgical spirit
    icon: spirit.svg
    description: What most medicine starts from.
    category: material
    weight: 0.2
    stackLimit: 20

  scrap-metal:
    name: Scrap metal
    icon: scrap-metal.svg
    description: The scrapyard is full of it.
    category: material
    weight: 0.5
    stackLimit: 40

  wire:
    name: Wire
    icon: wire.svg
    description: Stripped from wrecks.
    category: material
    weight: 0.1
    stackLimit: 40

  steel:
    name: Steel bar
    icon: steel.svg
    description: A mechanic makes parts and tools of it.
    category: material
    weight: 1
    stackLimit: 20

  plank:
    name: Plank
    icon: plank.svg
    description: For crates and handles.
    category: material
    weight: 0.5
    stackLimit: 20

  # Tools. A recipe needs them carried, and does not use them up. The lockpick is built in.
  sickle:
    name: Sickle
    icon: sickle.svg
    description: Cuts wheat at the farm.
    category: tool
    weight: 0.6

  crowbar:
    name: Crowbar
    icon: crowbar.svg
    description: Opens up wrecks at the scrapyard.
    category: tool
    weight: 1.5

  wrench:
    name: Wrench
    icon: wrench.svg
    description: A mechanic needs one to make parts.
    category: tool
    weight: 0.7

  frying-pan:
    name: Frying pan
    icon: frying-pan.svg
    description: For omelettes, pancakes and burgers.
    category: tool
    weight: 1

  mortar:
    name: Mortar and pestle
    icon: mortar.svg
    description: A pharmacist grinds herbs in it.
    category: tool
    weight: 0.8

  fuel-can:
    name: Can of fuel
    icon: fuel-can.svg
    description: Use it beside a vehicle.
    # Without these modules or plugins it is inert, and no shop has it.
    requires: [vehicles]
    category: tool
    weight: 4
    stackLimit: 2
    effects:
      - { effect: vehicles.refuel, litres: 10 }

  # Trade goods, which are made to be sold.
  produce-crate:
    name: Crate of produce
    icon: produce-crate.svg
    description: Packed by a supplier. The grocery buys it.
    category: goods
    weight: 3
    stackLimit: 5

  engine-part:
    name: Engine part
    icon: engine-part.svg
    description: Made by a mechanic. The garage buys it.
    category: goods
    weight: 2
    stackLimit: 10

  radio:
    name: Mended radio
    icon: radio.svg
    description: Put together from scrap. The pawn shop buys it.
    category: goods
    weight: 1
    stackLimit: 10
