# yaml-language-server: $schema=../schemas/content.json
# The getting-started guide. A step is done `when` a fact happens to the character.
# Its button walks to the `place`, and there opens the `window`.
guide.steps:
  job:
    label: Get a job
    order: 1
    when: jobs.joined
    place: job-centre
    window: { name: jobs.board, label: See the jobs }

  meal:
    label: Have a meal
    order: 2
    when: needs.restored
    matching: { need: hunger }
    # Offered instead while the character carries food.
    shortcut: { command: inventory.use, of: food, label: Eat }
    place: grocery
    window: { name: commerce.shop, label: Buy food, input: { shop: grocery } }

  car:
    label: Buy a car
    order: 3
    when: vehicles.purchased
    place: dealership
    window: { name: vehicles.dealership, label: See the cars }
    tip: Walk up to your car to drive it.

  errand:
    label: Run an errand
    order: 4
    when: errands.completed
    place: plaza
    window: { name: errands.board, label: Ask for work }
