# yaml-language-server: $schema=../schemas/content.json
# The hamlet's trades. Wages are for one payday. Everyone is a villager while off duty.
jobs:
  villager:
    name: Villager
    description: Pick, reap, fish and sell what you can.
    salary: 15

  baker:
    name: Baker
    uniform: { vest: '#f3ecda', hat: '#f3ecda' }
    description: Bake loaves at the bread oven.
    salary: 25
    slots: 6
    grades:
      - { id: apprentice, name: Apprentice, accountRole: contributor }
      - { id: master, name: Master, bonus: 10, afterPaydays: 12, accountRole: manager }

  brewer:
    name: Brewer
    uniform: { vest: '#8a5a24' }
    description: Brew ale for the inn.
    salary: 25
    slots: 6
    grades:
      - { id: apprentice, name: Apprentice, accountRole: contributor }
      - { id: master, name: Master, bonus: 10, afterPaydays: 12, accountRole: manager }

  miller:
    name: Miller
    uniform: { top: '#e3d6b8', hat: '#b9a374' }
    description: Grind wheat into flour at the mill.
    salary: 25
    slots: 6
    grades:
      - { id: apprentice, name: Apprentice, accountRole: contributor }
      - { id: master, name: Master, bonus: 10, afterPaydays: 12, accountRole: manager }

  smith:
    name: Smith
    uniform: { vest: '#3d2f28' }
    description: Forge horseshoes and tools.
    salary: 25
    slots: 6
    grades:
      - { id: apprentice, name: Apprentice, accountRole: contributor }
      - { id: master, name: Master, bonus: 10, afterPaydays: 12, accountRole: manager }
