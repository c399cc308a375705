import type { Point, ShownThing } from '@applejack/world/contract';

const APART_METRES = 1.5;
const RING = 6;

/**
 * All who walk to a place end on one spot. The function that this returns gives where to draw each
 * character in turn: the first on a spot stays, and the rest stand in rings around it.
 */
export function huddle(mostRings = Infinity): (spot: Point) => Point {
  const counts = new Map<string, number>();
  return (spot) => {
    const key = `${spot.x} ${spot.y}`;
    const earlier = counts.get(key) ?? 0;
    counts.set(key, earlier + 1);
    if (!earlier) return spot;
    const metres = Math.min(Math.ceil(earlier / RING), mostRings) * APART_METRES;
    const angle = ((earlier - 0.5) / RING) * 2 * Math.PI;
    return { x: spot.x + Math.cos(angle) * metres, y: spot.y + Math.sin(angle) * metres };
  };
}

/**
 * The things, each where it is to be drawn, so that none hides another that was put on the same spot.
 * Doors, vehicles and what is carried stay where they are.
 */
export function spread<Thing extends Pick<ShownThing, 'x' | 'y' | 'shape' | 'carrierId'>>(
  things: readonly Thing[],
): Thing[] {
  // Any further, and a thing that is in reach would look out of it.
  const place = huddle(1);
  return things.map((thing) =>
    thing.shape === 'door' || thing.shape === 'vehicle' || thing.carrierId
      ? thing
      : { ...thing, ...place(thing) },
  );
}
