# yaml-language-server: $schema=../schemas/content.json
# The hamlet's trades. Wages are for one payday. Everyone is a villager while off duty.
jobs:
  villager:
    name: Villager
    description: Pick, reap, fish and sell what you can.
    salary: 15

  baker:
    name: Baker
    description: Bake loaves at the bread oven.
    salary: 25
    slots: 6
    grades:
      - { id: apprentice, name: Apprentice, accountRole: contributor }
      - { id: master, name: Master, bonus: 10, afterPaydays: 12, accountRole: manager }

  brewer:
    name: Brewer
    description: Brew ale for the inn.
    salary: 25
    slots: 6
    grades:
      - { id: apprentice, name: Apprentice, accountRole: contributor }
      - { id: master, name: Master, bonus: 10, afterPaydays: 12, accountRole: manager }

  miller:
    name: Miller
    description: Grind wheat into flour at the mill.
    salary: 25
    slots: 6
    grades:
      - { id: apprentice, name: Apprentice, accountRole: contributor }
      - { id: master, name: Master, bonus: 10, afterPaydays: 12, accountRole: manager }

  smith:
    name: Smith
    description: Forge horseshoes and tools.
    salary: 25
    slots: 6
    grades:
      - { id: apprentice, name: Apprentice, accountRole: contributor }
      - { id: master, name: Master, bonus: 10, afterPaydays: 12, accountRole: manager }
