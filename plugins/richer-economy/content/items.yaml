# The same format as a town's own content. A town overrides an entry by using its id.
items:
  richer-economy.scratch-card:
    name: Scratch card
    icon: scratch-card.svg
    weight: 0.005
    stackLimit: 50
    effects:
      - { effect: richer-economy.prize, oneIn: 20, amount: 100 }
