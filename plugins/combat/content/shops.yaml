# A town changes one of these by writing an entry of the same id in its own content.
commerce.shops:
  combat.weapons:
    name: Weapons Counter
    place: pawn-shop
    wares:
      - { item: combat.bat, buyPrice: 120, sellPrice: 40 }
      - { item: combat.knife, buyPrice: 160, sellPrice: 50 }
      - { item: combat.pistol, buyPrice: 900, sellPrice: 250, stock: 5 }
      - { item: combat.shotgun, buyPrice: 2400, sellPrice: 600, stock: 2 }
      - { item: combat.bullet, buyPrice: 4 }
      - { item: combat.shell, buyPrice: 10 }
      - { item: combat.vest, buyPrice: 350 }
      - { item: combat.helmet, buyPrice: 140 }
      - { item: combat.bandana, buyPrice: 15 }

  # Its weapons are cheap, since they work only on duty and no shop buys them.
  combat.armoury:
    name: Police Armoury
    place: police-station
    jobs: [officials.officer, officials.commander]
    wares:
      - { item: combat.baton, buyPrice: 5 }
      - { item: combat.service-pistol, buyPrice: 25 }
      - { item: combat.bullet, buyPrice: 2 }
      - { item: combat.vest, buyPrice: 200 }
