# yaml-language-server: $schema=schemas/settings.json
# This town's settings. Each has a default, so any line or section may be left out.
# A value may be taken from the environment: token: ${DISCORD_TOKEN}

server:
  # What players see before they log in. The logo and the backdrop are pictures in public/.
  # name: Oakvale
  # description: A market town on the river.
  # logo: apple.svg
  # backdrop: market.jpg
  # colours: { accent: '#d0523f', background: '#241a12' }
  # 127.0.0.1 serves this machine alone. 0.0.0.0 serves the network.
  host: 127.0.0.1
  port: 4870
  # First-party plugins, which upgrades keep current. To change one: applejack plugin eject ID
  bundledPlugins:
    - apartments
    - billing
    - combat
    - contraband
    - duality
    - errands
    - officials
    - phone
    - richer-economy
    - robbery
  # What this town does without, such as [vehicles, law]. Stored data is kept.
  disabledModules: []
  disabledPlugins: []

economy:
  startingCash: 2000
  # How money is written, if not in whole dollars:
  # currency: { format: '{amount} crowns', decimals: 0 }

inventory:
  startingItems:
    apple: 3

needs:
  kinds:
    hunger:
      label: Hunger
      emptiesInMinutes: 30
    thirst:
      label: Thirst
      emptiesInMinutes: 20

# A section for each plugin, under its id. A change here takes effect as soon as it is saved.
plugins:
