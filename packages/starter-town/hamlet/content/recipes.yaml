# yaml-language-server: $schema=../schemas/content.json
# What can be made, and where. Shops buy any amount, so the seconds set what a trade can earn.
crafting.recipes:
  draw-water:
    name: Draw water
    station: well
    products: [{ item: water }]
    seconds: 3

  pick-apples:
    name: Pick apples
    station: orchard
    products: [{ item: apple, count: 3 }]
    seconds: 6

  cut-cabbages:
    name: Cut cabbages
    station: fields
    products: [{ item: cabbage, count: 3 }]
    seconds: 8

  reap-wheat:
    name: Reap wheat
    station: fields
    tools: [{ item: sickle }]
    products: [{ item: wheat, count: 6 }]
    seconds: 10

  gather-herbs:
    name: Gather herbs
    station: wood
    products: [{ item: herbs, count: 3 }]
    seconds: 8

  chop-wood:
    name: Chop wood
    station: wood
    tools: [{ item: axe }]
    products: [{ item: firewood, count: 3 }]
    seconds: 10

  fish:
    name: Fish for trout
    station: jetty
    tools: [{ item: rod }]
    products: [{ item: trout, count: 2 }]
    seconds: 14

  roast-trout:
    name: Roast a trout
    station: cauldron
    ingredients: [{ item: trout }, { item: herbs }]
    products: [{ item: roast-trout }]
    seconds: 6

  pottage:
    name: Stew pottage
    station: cauldron
    ingredients: [{ item: cabbage, count: 2 }, { item: wheat }, { item: water }]
    products: [{ item: pottage }]
    seconds: 8

  poultice:
    name: Steep a poultice
    station: cauldron
    ingredients: [{ item: herbs, count: 3 }, { item: water }]
    products: [{ item: poultice }]
    seconds: 6

  flour:
    name: Grind flour
    station: mill
    job: miller
    ingredients: [{ item: wheat, count: 4 }]
    products: [{ item: flour, count: 4 }]
    seconds: 8

  bread:
    name: Bake loaves
    station: oven
    job: baker
    ingredients: [{ item: flour, count: 2 }, { item: water }, { item: firewood }]
    products: [{ item: bread, count: 4 }]
    seconds: 15

  ale:
    name: Brew ale
    station: inn
    job: brewer
    ingredients: [{ item: wheat, count: 3 }, { item: water, count: 2 }]
    products: [{ item: ale, count: 4 }]
    seconds: 15

  horseshoe:
    name: Forge horseshoes
    station: smithy
    job: smith
    ingredients: [{ item: iron }, { item: firewood }]
    products: [{ item: horseshoe, count: 2 }]
    seconds: 8

  sickle:
    name: Forge a sickle
    station: smithy
    job: smith
    ingredients: [{ item: iron }, { item: firewood }]
    products: [{ item: sickle }]
    seconds: 8

  axe:
    name: Forge an axe
    station: smithy
    job: smith
    ingredients: [{ item: iron, count: 2 }, { item: firewood }]
    products: [{ item: axe }]
    seconds: 8
