# yaml-language-server: $schema=../schemas/content.json
# People whom nobody plays. Each stands `at` a place or a point, and may walk a `route` from there.
# It says one of its `lines` to whoever talks to it, and may offer a `window`.
world.npcs:
  grocer:
    name: Grocer
    at: { place: grocery, offset: { x: -1, y: -2 } }
    look: { top: '#d8d2c0', vest: '#4f7d4a' }
    window: { name: commerce.shop, label: See the wares, input: { shop: grocery } }
    lines:
      [Fresh food spoils. Buy what you can eat., A meal that you cook goes further than its parts.]

  storekeeper:
    name: Storekeeper
    at: { place: general-store, offset: { x: -1.5, y: -2 } }
    look: { vest: '#8d5f3a' }
    window: { name: commerce.shop, label: See the wares, input: { shop: general-store } }
    lines: [Pockets full? A bag holds more.]

  chemist:
    name: Chemist
    at: { place: pharmacy, offset: { x: -1, y: -2 } }
    look: { top: '#f3f3f0' }
    window: { name: commerce.shop, label: See the wares, input: { shop: pharmacy } }
    lines: [Carry a bandage. You never know.]

  ironmonger:
    name: Ironmonger
    at: { place: hardware-store, offset: { x: -1, y: -2 } }
    look: { top: '#b5524a', hairStyle: bald }
    window: { name: commerce.shop, label: See the wares, input: { shop: hardware-store } }
    lines: [The right tool pays for itself.]

  pawnbroker:
    name: Pawnbroker
    at: { place: pawn-shop, offset: { x: -1.5, y: 1.2 } }
    heading: 0
    look: { top: '#7c5aa6', hair: '#b9b9b9' }
    window: { name: commerce.shop, label: See the wares, input: { shop: pawn-shop } }
    lines: [I never ask where it came from.]

  sweeper:
    name: Street sweeper
    at: { x: 48.5, y: 38.5 }
    route: [{ x: 87.5, y: 38.5 }]
    metresPerSecond: 0.8
    look: { vest: '#e58a35' }
    lines:
      [
        Short of cash? The dispatcher on the plaza always has work.,
        Whatever you drop does not lie there for ever.,
      ]

  pensioner:
    name: Pensioner
    at: { x: 20.5, y: 38.5 }
    route: [{ place: farm }, { place: bank }]
    pauseSeconds: 10
    metresPerSecond: 1
    look: { hair: '#dcdcdc', hat: '#4a3b2e' }
    lines:
      [Keep your savings in the bank. Nobody can rob you there., Lost? Set a waypoint on your map.]

  jogger:
    name: Jogger
    at: { x: 102.5, y: 38.5 }
    route: [{ place: fuel-station }, { place: scrapyard }]
    pauseSeconds: 6
    metresPerSecond: 2.2
    look: { top: '#3f8f8f', hairStyle: bun }
    lines: [Got a car? People here pay well for a ride.]
