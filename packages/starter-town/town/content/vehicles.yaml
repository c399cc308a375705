# What the dealership sells. A run is 7 metres a second.
# A model that you remove is no longer for sale. Its owners keep theirs, but cannot drive it.
vehicles:
  hatchback:
    name: Hatchback
    price: 1500
    metresPerSecond: 11
    seats: 4
    tankLitres: 30
    litresPerMinute: 1.5
    trunk: { slots: 12, maxWeight: 60 }
    colour: '#d0523f'
    lengthMetres: 3.4
  pickup:
    name: Pickup truck
    price: 3200
    metresPerSecond: 10
    seats: 2
    tankLitres: 60
    litresPerMinute: 3
    trunk: { slots: 40, maxWeight: 400 }
    colour: '#4f7d4a'
    lengthMetres: 4.6
    widthMetres: 1.9
  sedan:
    name: Sedan
    price: 4500
    metresPerSecond: 14
    seats: 5
    tankLitres: 50
    litresPerMinute: 2
    trunk: { slots: 20, maxWeight: 120 }
    colour: '#3f62a8'
    lengthMetres: 4.3
  roadster:
    name: Roadster
    price: 12000
    metresPerSecond: 19
    seats: 2
    tankLitres: 45
    litresPerMinute: 4
    trunk: { slots: 4, maxWeight: 20 }
    colour: '#e8b92e'
    lengthMetres: 3.8
