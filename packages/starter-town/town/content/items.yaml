# yaml-language-server: $schema=../schemas/content.json
# Each item is filed under its id, which is what inventories store. If you remove or rename an id,
# players keep what they have, but it does nothing until the id is back.
#
# Weights are in kilograms. `stackLimit` is how many share one slot, and is 1 if left out.
items:
  apple:
    name: Apple
    description: Crisp, and grown just outside town.
    category: food
    weight: 0.2
    stackLimit: 20
    # Using an item applies its effects in order. Modules and plugins supply them.
    effects:
      - { effect: needs.restore, need: hunger, amount: 30 }

  sandwich:
    name: Sandwich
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
    category: drink
    weight: 0.5
    stackLimit: 10
    effects:
      - { effect: needs.restore, need: thirst, amount: 40 }

  backpack:
    name: Backpack
    description: More slots. What is inside still weighs on you.
    category: bag
    weight: 1
    # The most that one character may carry.
    carryLimit: 2
    bag: { slots: 12, maxWeight: 15 }

  # Each vehicle is sold with one of these. This entry overrides the built-in one.
  vehicle-key:
    name: Vehicle key
    description: Fits one vehicle.
    category: key
    weight: 0.02

  satchel:
    name: Satchel
    description: A few more slots, sewn from cloth.
    category: bag
    weight: 0.4
    carryLimit: 2
    bag: { slots: 6, maxWeight: 6 }

  # Food that is eaten as it is bought or gathered.
  bread:
    name: Loaf of bread
    description: Plain, and the start of most lunches.
    category: food
    weight: 0.4
    stackLimit: 10
    shelfLifeMinutes: 480
    effects:
      - { effect: needs.restore, need: hunger, amount: 25 }

  cheese:
    name: Cheese
    description: A wedge of the farm's own.
    category: food
    weight: 0.2
    stackLimit: 20
    effects:
      - { effect: needs.restore, need: hunger, amount: 15 }

  carrot:
    name: Carrot
    description: Better in a stew.
    category: food
    weight: 0.1
    stackLimit: 30
    effects:
      - { effect: needs.restore, need: hunger, amount: 8 }

  tomato:
    name: Tomato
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
    description: Home cooking at its cheapest.
    category: food
    weight: 0.3
    stackLimit: 10
    shelfLifeMinutes: 240
    effects:
      - { effect: needs.restore, need: hunger, amount: 40 }

  omelette:
    name: Omelette
    description: Two eggs, and cheese.
    category: food
    weight: 0.3
    stackLimit: 5
    shelfLifeMinutes: 180
    effects:
      - { effect: needs.restore, need: hunger, amount: 55 }

  burger:
    name: Burger
    description: What the diner is known for.
    category: food
    weight: 0.4
    stackLimit: 10
    shelfLifeMinutes: 240
    effects:
      - { effect: needs.restore, need: hunger, amount: 80 }

  stew:
    name: Beef stew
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
    description: Cloudy, and freshly pressed.
    category: drink
    weight: 0.4
    stackLimit: 10
    shelfLifeMinutes: 720
    effects:
      - { effect: needs.restore, need: thirst, amount: 60 }

  coffee:
    name: Coffee
    description: For one more run across town.
    category: drink
    weight: 0.3
    stackLimit: 10
    shelfLifeMinutes: 120
    effects:
      - { effect: needs.restore, need: thirst, amount: 25 }
      - { effect: needs.restore, need: stamina, amount: 60 }

  applejack:
    name: Applejack
    description: Apple brandy. The town is named for it.
    category: drink
    weight: 0.7
    stackLimit: 10
    effects:
      - { effect: needs.restore, need: thirst, amount: 30 }
      - { effect: needs.heal, amount: 10 }

  # Ingredients, which recipes.yaml puts to use.
  wheat:
    name: Wheat
    description: Milled into flour at the farm.
    category: ingredient
    weight: 0.2
    stackLimit: 50

  flour:
    name: Flour
    description: For bread, pies and pancakes.
    category: ingredient
    weight: 0.3
    stackLimit: 30

  egg:
    name: Egg
    description: For omelettes and pancakes.
    category: ingredient
    weight: 0.06
    stackLimit: 24
    shelfLifeMinutes: 720

  beef:
    name: Beef
    description: A chef turns it into burgers and stew.
    category: ingredient
    weight: 0.3
    stackLimit: 20
    shelfLifeMinutes: 360

  potato:
    name: Potato
    description: Bake it on any stove.
    category: ingredient
    weight: 0.2
    stackLimit: 30

  sugar:
    name: Sugar
    description: For pies, tonics and brandy.
    category: ingredient
    weight: 0.1
    stackLimit: 30

  coffee-beans:
    name: Coffee beans
    description: Brew them on any stove.
    category: ingredient
    weight: 0.05
    stackLimit: 30

  herbs:
    name: Herbs
    description: They grow at the farm, and pharmacists need them.
    category: ingredient
    weight: 0.05
    stackLimit: 50

  # Medicine.
  bandage:
    name: Bandage
    description: Mends a little.
    category: medicine
    weight: 0.05
    stackLimit: 20
    effects:
      - { effect: needs.heal, amount: 15 }

  painkillers:
    name: Painkillers
    description: They take the edge off.
    category: medicine
    weight: 0.05
    stackLimit: 20
    effects:
      - { effect: needs.heal, amount: 35 }

  first-aid-kit:
    name: First aid kit
    description: Mends nearly anything.
    category: medicine
    weight: 0.8
    stackLimit: 5
    effects:
      - { effect: needs.heal, amount: 80 }

  smelling-salts:
    name: Smelling salts
    description: Use them beside someone who is down.
    category: medicine
    weight: 0.1
    stackLimit: 10
    effects:
      - { effect: needs.revive, amount: 30 }

  tonic:
    name: Tonic
    description: Brings back all of your breath.
    category: medicine
    weight: 0.2
    stackLimit: 10
    effects:
      - { effect: needs.restore, need: stamina, amount: 100 }

  # Materials.
  cloth:
    name: Cloth
    description: For bandages and bags.
    category: material
    weight: 0.1
    stackLimit: 30

  spirit:
    name: Surgical spirit
    description: What most medicine starts from.
    category: material
    weight: 0.2
    stackLimit: 20

  scrap-metal:
    name: Scrap metal
    description: The scrapyard is full of it.
    category: material
    weight: 0.5
    stackLimit: 40

  wire:
    name: Wire
    description: Stripped from wrecks.
    category: material
    weight: 0.1
    stackLimit: 40

  steel:
    name: Steel bar
    description: A mechanic makes parts and tools of it.
    category: material
    weight: 1
    stackLimit: 20

  plank:
    name: Plank
    description: For crates and handles.
    category: material
    weight: 0.5
    stackLimit: 20

  # Tools. A recipe needs them carried, and does not use them up. The lockpick is built in.
  sickle:
    name: Sickle
    description: Cuts wheat at the farm.
    category: tool
    weight: 0.6

  crowbar:
    name: Crowbar
    description: Opens up wrecks at the scrapyard.
    category: tool
    weight: 1.5

  wrench:
    name: Wrench
    description: A mechanic needs one to make parts.
    category: tool
    weight: 0.7

  frying-pan:
    name: Frying pan
    description: For omelettes, pancakes and burgers.
    category: tool
    weight: 1

  mortar:
    name: Mortar and pestle
    description: A pharmacist grinds herbs in it.
    category: tool
    weight: 0.8

  fuel-can:
    name: Can of fuel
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
    description: Packed by a supplier. The grocery buys it.
    category: goods
    weight: 3
    stackLimit: 5

  engine-part:
    name: Engine part
    description: Made by a mechanic. The garage buys it.
    category: goods
    weight: 2
    stackLimit: 10

  radio:
    name: Mended radio
    description: Put together from scrap. The pawn shop buys it.
    category: goods
    weight: 1
    stackLimit: 10
