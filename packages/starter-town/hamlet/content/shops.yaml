# yaml-language-server: $schema=../schemas/content.json
# A player pays buyPrice for one, and gets sellPrice for one.
commerce.shops:
  market:
    name: Market
    place: market
    wares:
      - { item: apple, buyPrice: 3, sellPrice: 1 }
      - { item: cabbage, buyPrice: 3, sellPrice: 1 }
      - { item: bread, buyPrice: 9, sellPrice: 6 }
      - { item: trout, buyPrice: 8, sellPrice: 4 }
      - { item: herbs, buyPrice: 3, sellPrice: 1 }
      - { item: firewood, buyPrice: 4, sellPrice: 2 }
      - { item: poultice, buyPrice: 12, sellPrice: 7 }
      - { item: horseshoe, sellPrice: 9 }
      - { item: rod, buyPrice: 15 }
      - { item: basket, buyPrice: 20 }

  inn:
    name: The Wheatsheaf
    place: inn
    wares:
      - { item: pottage, buyPrice: 14, sellPrice: 9 }
      - { item: roast-trout, buyPrice: 13, sellPrice: 8 }
      - { item: bread, buyPrice: 10, sellPrice: 6 }
      - { item: ale, buyPrice: 8, sellPrice: 5 }
      - { item: water, buyPrice: 1 }

  mill:
    name: Mill
    place: mill
    wares:
      - { item: wheat, buyPrice: 2, sellPrice: 1 }
      - { item: flour, buyPrice: 5, sellPrice: 3 }

  smithy:
    name: Smithy
    place: smithy
    wares:
      - { item: iron, buyPrice: 8 }
      - { item: firewood, buyPrice: 4, sellPrice: 2 }
      - { item: horseshoe, sellPrice: 9 }
      - { item: sickle, buyPrice: 24, sellPrice: 16 }
      - { item: axe, buyPrice: 36, sellPrice: 25 }
      - { item: lockpick, buyPrice: 40 }
