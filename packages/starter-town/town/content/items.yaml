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
