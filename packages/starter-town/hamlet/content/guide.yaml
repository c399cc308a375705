# yaml-language-server: $schema=../schemas/content.json
# The getting-started guide. A step is done `when` a fact happens to the character.
# Its button walks to the `place`, and there opens the `window`.
guide.steps:
  trade:
    label: Take up a trade
    order: 1
    when: jobs.joined
    place: guildhall
    window: { name: jobs.board, label: See the trades }

  apples:
    label: Pick apples
    order: 2
    when: crafting.finished
    matching: { recipe: pick-apples }
    place: orchard
    window: { name: crafting.recipes, label: Start picking, input: { place: orchard } }
    hint: Stand still until the work is done.

  sell:
    label: Sell at the market
    order: 3
    when: commerce.sold
    place: market
    window: { name: commerce.shop, label: See the stalls, input: { shop: market } }

  meal:
    label: Break your fast
    order: 4
    when: needs.restored
    matching: { need: hunger }
    # Offered instead while the character carries food.
    shortcut: { command: inventory.use, of: food, label: Eat }
    place: inn
    window: { name: commerce.shop, label: Buy food, input: { shop: inn } }
    tip: A cottage can be bought at its gate.
