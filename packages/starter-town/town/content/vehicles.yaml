# What the dealership sells. Prices are whole dollars.
# A model that you remove is no longer for sale, and its owners keep theirs.
vehicles:
  hatchback: { name: Hatchback, price: 1500 }
  pickup: { name: Pickup truck, price: 3200 }
  sedan: { name: Sedan, price: 4500 }
  roadster: { name: Roadster, price: 12000 }
