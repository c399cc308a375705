# A town changes one of these by writing an entry of the same id in its own content.
contraband.machines:
  contraband.money-printer:
    item: contraband.money-printer
    price: 750
    payout: 80
    limit: 2
    refillPrice: 50
    colour: '#3f8f5a'

  contraband.drug-lab:
    item: contraband.drug-lab
    price: 250
    payout: 25
    limit: 5
    refillPrice: 15
    colour: '#8f5ac9'

# A machine is carried as an item, which is used to set it up.
items:
  contraband.money-printer:
    name: Money printer
    icon: money-printer.svg
    description: Use it to set it up. Anyone who finds it can destroy it, so keep it behind a lock.
    category: contraband
    weight: 8
    effects: [{ effect: contraband.set-up }]

  contraband.drug-lab:
    name: Drug lab
    icon: drug-lab.svg
    description: Use it to set it up. Anyone who finds it can destroy it, so keep it behind a lock.
    category: contraband
    weight: 5
    effects: [{ effect: contraband.set-up }]
