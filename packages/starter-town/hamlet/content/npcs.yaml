# yaml-language-server: $schema=../schemas/content.json
# People whom nobody plays. Each stands `at` a place, and may walk a `route` from there.
world.npcs:
  innkeeper:
    name: Innkeeper
    at: { place: inn, offset: { x: 1.2, y: 0 } }
    look: { top: '#d8d2c0', vest: '#8d5f3a' }
    lines: [Sit by the fire a while.]

  pedlar:
    name: Pedlar
    at: { place: market }
    route: [{ place: mill }, { place: smithy }]
    pauseSeconds: 10
    look: { top: '#4f7d4a', hat: '#5a3a22' }
    lines: [Wheat to the mill and flour to the oven. That is how a purse grows.]
