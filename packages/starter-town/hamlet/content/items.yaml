# yaml-language-server: $schema=../schemas/content.json
# Each item is filed under its id. Weights are in pounds, and `icon` names a picture in public/.
items:
  apple:
    name: Apple
    icon: apple.svg
    category: food
    weight: 0.4
    stackLimit: 20
    effects:
      - { effect: needs.restore, need: hunger, amount: 15 }

  bread:
    name: Loaf
    icon: bread.svg
    category: food
    weight: 1
    stackLimit: 10
    effects:
      - { effect: needs.restore, need: hunger, amount: 45 }

  pottage:
    name: Pottage
    icon: pottage.svg
    category: food
    weight: 1
    stackLimit: 5
    shelfLifeMinutes: 240
    effects:
      - { effect: needs.restore, need: hunger, amount: 60 }
      - { effect: needs.restore, need: thirst, amount: 15 }

  roast-trout:
    name: Roast trout
    icon: roast-trout.svg
    category: food
    weight: 1
    stackLimit: 5
    shelfLifeMinutes: 240
    effects:
      - { effect: needs.restore, need: hunger, amount: 50 }

  water:
    name: Well water
    icon: water.svg
    category: drink
    weight: 1
    stackLimit: 10
    effects:
      - { effect: needs.restore, need: thirst, amount: 40 }

  ale:
    name: Tankard of ale
    icon: ale.svg
    category: drink
    weight: 1
    stackLimit: 10
    effects:
      - { effect: needs.restore, need: thirst, amount: 50 }
      - { effect: needs.restore, need: stamina, amount: 50 }

  cabbage:
    name: Cabbage
    icon: cabbage.svg
    category: ingredient
    weight: 1
    stackLimit: 20

  wheat:
    name: Sheaf of wheat
    icon: wheat.svg
    category: ingredient
    weight: 1
    stackLimit: 20

  flour:
    name: Flour
    icon: flour.svg
    category: ingredient
    weight: 1
    stackLimit: 20

  trout:
    name: Trout
    icon: trout.svg
    category: ingredient
    weight: 1
    stackLimit: 10
    shelfLifeMinutes: 120

  herbs:
    name: Herbs
    icon: herbs.svg
    category: ingredient
    weight: 0.1
    stackLimit: 20

  firewood:
    name: Firewood
    icon: firewood.svg
    category: material
    weight: 2
    stackLimit: 20

  iron:
    name: Bar of iron
    icon: iron.svg
    category: material
    weight: 2
    stackLimit: 10

  horseshoe:
    name: Horseshoe
    icon: horseshoe.svg
    category: material
    weight: 1
    stackLimit: 20

  poultice:
    name: Poultice
    icon: poultice.svg
    category: medicine
    weight: 0.3
    stackLimit: 10
    effects:
      - { effect: needs.heal, amount: 30 }

  sickle:
    name: Sickle
    icon: sickle.svg
    category: tool
    weight: 2

  axe:
    name: Axe
    icon: axe.svg
    category: tool
    weight: 4

  rod:
    name: Fishing rod
    icon: rod.svg
    category: tool
    weight: 1

  basket:
    name: Basket
    icon: basket.svg
    category: bag
    weight: 1
    carryLimit: 2
    bag: { slots: 8, maxWeight: 25 }
