# yaml-language-server: $schema=schemas/settings.json
# This town's settings. Each has a default, so any line or section may be left out.

server:
  # What players see before they log in. The logo and the backdrop are pictures in public/.
  name: Thistlewick
  description: A hamlet by the mill stream. Take up a trade, and earn your bread.
  logo: crest.svg
  backdrop: dusk.webp
  colours: { accent: '#e3b04b', background: '#2b2018' }
  # 127.0.0.1 serves this machine alone. 0.0.0.0 serves the network.
  host: 127.0.0.1
  port: 4870
  bundledPlugins: []
  # What this town does without. Stored data is kept.
  disabledModules: [campaigns, law, vehicles]
  disabledPlugins: []

economy:
  # Each language in locales/ translates this under economy.currency, so change those lines with it.
  currency: { format: '{amount, plural, one {# crown} other {# crowns}}', decimals: 0 }
  startingCash: 120
  bankPlace: counting-house

jobs:
  defaultJob: villager
  place: guildhall

property:
  price: 80
  refund: 40
  tax: 10

chat:
  advertPrice: 10
  aliases: { radio: guild, advert: cry }

inventory:
  # In pounds, which is how locales/en.yaml writes weights.
  maxWeight: 60
  startingItems:
    bread: 1
    water: 1

needs:
  kinds:
    hunger:
      label: Hunger
      emptiesInMinutes: 45
    thirst:
      label: Thirst
      emptiesInMinutes: 30

# A section for each plugin, under its id. A change here takes effect as soon as it is saved.
plugins:
