# yaml-language-server: $schema=../schemas/content.json
# The town's shops. A player pays buyPrice for one, and gets sellPrice for one.
# A ware with a stock runs out, and is restocked every five minutes. A shop with jobs serves only
# those on duty in one of them. What players make costs more here, so that they can undercut it.
commerce.shops:
  food-cart:
    name: Food cart
    place: plaza
    wares:
      - { item: hot-dog, buyPrice: 14 }
      - { item: sandwich, buyPrice: 18 }
      - { item: apple, buyPrice: 6 }
      - { item: water, buyPrice: 4 }
      - { item: coffee, buyPrice: 14 }

  grocery:
    name: Grocery
    place: grocery
    wares:
      - { item: apple, buyPrice: 5, sellPrice: 2 }
      - { item: bread, buyPrice: 7, sellPrice: 4 }
      - { item: cheese, buyPrice: 6 }
      - { item: carrot, buyPrice: 3, sellPrice: 1 }
      - { item: tomato, buyPrice: 3 }
      - { item: potato, buyPrice: 3, sellPrice: 1 }
      - { item: egg, buyPrice: 3 }
      - { item: milk, buyPrice: 5 }
      - { item: beef, buyPrice: 12, stock: 40 }
      - { item: flour, buyPrice: 5, sellPrice: 3 }
      - { item: sugar, buyPrice: 3 }
      - { item: coffee-beans, buyPrice: 4 }
      - { item: water, buyPrice: 3 }
      - { item: apple-juice, buyPrice: 14, sellPrice: 8, stock: 20 }
      - { item: produce-crate, sellPrice: 42 }

  general-store:
    name: General Store
    place: general-store
    wares:
      - { item: water, buyPrice: 4 }
      - { item: sandwich, buyPrice: 16 }
      - { item: cloth, buyPrice: 4 }
      - { item: backpack, buyPrice: 120, stock: 10 }
      - { item: satchel, buyPrice: 50, stock: 10 }
      - { item: frying-pan, buyPrice: 40 }
      - { item: bandage, buyPrice: 14, stock: 20 }

  pharmacy:
    name: Pharmacy
    place: pharmacy
    wares:
      - { item: bandage, buyPrice: 12, sellPrice: 6, stock: 30 }
      - { item: painkillers, buyPrice: 45, sellPrice: 24, stock: 10 }
      - { item: first-aid-kit, buyPrice: 110, sellPrice: 60, stock: 4 }
      - { item: smelling-salts, buyPrice: 80, sellPrice: 42, stock: 4 }
      - { item: tonic, buyPrice: 35, sellPrice: 18, stock: 10 }
      - { item: mortar, buyPrice: 45 }
      - { item: spirit, buyPrice: 9, stock: 20 }
      - { item: herbs, sellPrice: 3 }

  hardware-store:
    name: Hardware Store
    place: hardware-store
    wares:
      - { item: sickle, buyPrice: 45, sellPrice: 24 }
      - { item: crowbar, buyPrice: 70, sellPrice: 38 }
      - { item: wrench, buyPrice: 50 }
      - { item: lockpick, buyPrice: 60, stock: 5 }
      - { item: fuel-can, buyPrice: 55, sellPrice: 32, stock: 10 }
      - { item: plank, buyPrice: 6 }
      - { item: wire, buyPrice: 6, stock: 30 }
      - { item: steel, buyPrice: 25, stock: 10 }

  wholesaler:
    name: Wholesaler
    place: wholesaler
    jobs: [supplier, chef, pharmacist, mechanic]
    wares:
      - { item: flour, buyPrice: 4, stock: 100 }
      - { item: sugar, buyPrice: 2, stock: 100 }
      - { item: egg, buyPrice: 2, stock: 100 }
      - { item: milk, buyPrice: 4, stock: 60 }
      - { item: beef, buyPrice: 8, stock: 60 }
      - { item: tomato, buyPrice: 2, stock: 100 }
      - { item: cloth, buyPrice: 3, stock: 100 }
      - { item: spirit, buyPrice: 6, stock: 60 }

  suppliers-dock:
    name: Suppliers' dock
    place: wholesaler
    jobs: [supplier]
    wares:
      - { item: plank, buyPrice: 3, stock: 60 }
      - { item: apple, buyPrice: 3, stock: 120 }
      - { item: potato, buyPrice: 2, stock: 120 }
      - { item: carrot, buyPrice: 2, stock: 120 }
      - { item: backpack, buyPrice: 70, stock: 6 }
      - { item: frying-pan, buyPrice: 24, stock: 6 }
      - { item: mortar, buyPrice: 27, stock: 6 }
      - { item: wrench, buyPrice: 30, stock: 6 }
      - { item: lockpick, buyPrice: 35, stock: 10 }

  pawn-shop:
    name: Pawn Shop
    place: pawn-shop
    wares:
      - { item: lockpick, buyPrice: 75, sellPrice: 20, stock: 3 }
      - { item: radio, sellPrice: 30 }
      - { item: backpack, sellPrice: 35 }
      - { item: satchel, sellPrice: 22 }
      - { item: frying-pan, sellPrice: 12 }
      - { item: mortar, sellPrice: 14 }
      - { item: wrench, sellPrice: 15 }
      - { item: sickle, sellPrice: 14 }
      - { item: crowbar, sellPrice: 20 }

  diner:
    name: Diner
    place: diner
    wares:
      - { item: burger, buyPrice: 45, sellPrice: 24, stock: 8 }
      - { item: stew, buyPrice: 55, sellPrice: 28, stock: 6 }
      - { item: pancakes, buyPrice: 35, sellPrice: 19, stock: 8 }
      - { item: apple-pie, buyPrice: 45, sellPrice: 26, stock: 6 }
      - { item: omelette, buyPrice: 28, sellPrice: 13, stock: 10 }
      - { item: salad, buyPrice: 16, sellPrice: 6 }
      - { item: sandwich, buyPrice: 16, sellPrice: 9 }
      - { item: baked-potato, buyPrice: 12, sellPrice: 5 }
      - { item: coffee, buyPrice: 12, sellPrice: 8 }
      - { item: applejack, buyPrice: 65, sellPrice: 38, stock: 6 }
      - { item: milk, buyPrice: 6 }

  farm:
    name: Farm stall
    place: farm
    wares:
      - { item: apple, buyPrice: 3, sellPrice: 2, stock: 60 }
      - { item: egg, buyPrice: 2, stock: 48 }
      - { item: milk, buyPrice: 4, stock: 20 }
      - { item: cheese, buyPrice: 4, stock: 20 }
      - { item: tomato, buyPrice: 2, stock: 40 }
      - { item: wheat, buyPrice: 2, sellPrice: 1, stock: 60 }
      - { item: herbs, buyPrice: 5, sellPrice: 3, stock: 20 }

  scrapyard:
    name: Scrap dealer
    place: scrapyard
    wares:
      - { item: scrap-metal, buyPrice: 5, sellPrice: 3, stock: 60 }
      - { item: wire, buyPrice: 5, sellPrice: 2, stock: 30 }
      - { item: steel, sellPrice: 14 }
      - { item: crowbar, buyPrice: 80, stock: 2 }

  garage:
    name: Parts counter
    place: garage
    wares:
      - { item: fuel-can, buyPrice: 50, stock: 10 }
      - { item: wrench, buyPrice: 55 }
      - { item: engine-part, sellPrice: 58 }
