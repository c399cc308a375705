# A town changes one of these by writing an entry of the same id in its own content.
# One whose place the map lacks is passed over.
robbery.targets:
  robbery.general-store:
    place: general-store
    clerk: { name: Cashier, offset: { x: 2.3, y: -1.8 }, look: { top: '#d8d2c0', vest: '#3f62a8' } }
    loot: { min: 300, max: 500 }
    seconds: 45

  robbery.pawn-shop:
    place: pawn-shop
    clerk: { name: Cashier, offset: { x: 2, y: 1.2 }, heading: 0, look: { vest: '#5a3a22' } }
    loot: { min: 450, max: 750 }
    seconds: 60

  robbery.fuel-station:
    place: fuel-station
    clerk: { name: Cashier, offset: { x: 2, y: 0 }, look: { top: '#b5524a', hat: '#b5524a' } }
    loot: { min: 200, max: 350 }
    seconds: 30

items:
  robbery.loot:
    name: Bag of stolen cash
    icon: loot.svg
    description: It can be opened once the fuss has died down. The police will take it if they find it.
    category: contraband
    weight: 1
