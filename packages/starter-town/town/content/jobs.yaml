# The town's jobs. Salaries are for one payday, and slots limit how many are on duty at once.
# Everyone is a citizen while off duty. A job that you remove is kept, unpaid, until it returns.
jobs.groups:
  traders: { name: Traders }

jobs:
  citizen:
    name: Citizen
    description: Live as you please. Gather, craft, trade and draw the town's allowance.
    salary: 25

  supplier:
    name: Supplier
    uniform: { top: '#7a5a3a', vest: '#f08a24' }
    description: Buy from the wholesaler, and sell tools and materials to the town.
    salary: 120
    slots: 6
    group: traders
    grades:
      - { id: porter, name: Porter, accountRole: contributor }
      - { id: buyer, name: Buyer, bonus: 25, afterPaydays: 12, accountRole: manager }
      - { id: foreman, name: Foreman, bonus: 50, canManage: true, accountRole: manager }

  pharmacist:
    name: Pharmacist
    uniform: { top: '#f4f6f4', bottom: '#3f9d8a', vest: '#3f9d8a' }
    description: Make medicine at the pharmacy, and keep the town on its feet.
    salary: 120
    slots: 6
    group: traders
    grades:
      - { id: assistant, name: Assistant, accountRole: contributor }
      - { id: dispenser, name: Dispenser, bonus: 25, afterPaydays: 12, accountRole: manager }
      - { id: chief, name: Chief pharmacist, bonus: 50, canManage: true, accountRole: manager }

  chef:
    name: Chef
    uniform: { top: '#f7f4ec', bottom: '#33353d', hat: '#ffffff' }
    description: Cook meals at the diner, and sell them to the hungry.
    salary: 120
    slots: 4
    group: traders
    grades:
      - { id: cook, name: Cook, accountRole: contributor }
      - { id: sous-chef, name: Sous-chef, bonus: 25, afterPaydays: 12, accountRole: manager }
      - { id: head-chef, name: Head chef, bonus: 50, canManage: true, accountRole: manager }

  mechanic:
    name: Mechanic
    uniform: { top: '#4d6272', bottom: '#4d6272', hat: '#c8402f' }
    description: Turn scrap into parts, and keep the town's cars running.
    salary: 120
    slots: 4
    group: traders
    grades:
      - { id: apprentice, name: Apprentice, accountRole: contributor }
      - { id: fitter, name: Fitter, bonus: 25, afterPaydays: 12, accountRole: manager }
      - { id: master, name: Master mechanic, bonus: 50, canManage: true, accountRole: manager }
