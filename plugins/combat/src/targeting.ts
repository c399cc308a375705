import type { Point } from '@applejack/world';
import type { Weapon } from './contract.ts';
import type { Deps } from './deps.ts';

/** Half a body's width, with some slack for one who moved while the press was on its way. */
const BODY_METRES = 0.6;
/** Someone this near has no direction. */
const SAME_SPOT_METRES = 0.3;
const WALL_SEARCH_STEPS = 7;

const radians = (degrees: number): number => (degrees * Math.PI) / 180;

/** The nearest character on its feet who is in the attack's path, in range and behind no wall. */
export function findTarget(
  deps: Deps,
  attackerId: string,
  weapon: Weapon,
  heading: number,
): string | undefined {
  const { conditions, space, world } = deps;
  const from = world.positionOf(attackerId);
  const [sin, cos] = [Math.sin(radians(heading)), Math.cos(radians(heading))];

  return world
    .charactersNear(attackerId, weapon.metres)
    .filter((id) => id !== attackerId)
    .flatMap((id) => {
      const at = world.positionOf(id);
      const [right, up] = [at.x - from.x, from.y - at.y];
      const [ahead, aside] = [right * sin + up * cos, Math.abs(right * cos - up * sin)];
      const isInArc = Math.atan2(aside, ahead) <= radians(weapon.arcDegrees / 2);
      const metres = space.distance(from, at);
      // Last in line, so that a friend on the attacker's own spot does not take every shot.
      if (metres < SAME_SPOT_METRES) return [{ id, at, metres: weapon.metres }];
      const isInPath = ahead > 0 && (aside <= BODY_METRES || isInArc);
      return isInPath && metres <= weapon.metres ? [{ id, at, metres }] : [];
    })
    .sort((a, b) => a.metres - b.metres)
    .find(({ id, at }) => !conditions.has(id, 'downed') && space.isClear(from, at))?.id;
}

/** Where a miss ends: at its range, or at the first wall. */
export function endOfMiss({ space }: Deps, from: Point, metres: number, heading: number): Point {
  const along = (distance: number): Point => ({
    ...from,
    x: from.x + Math.sin(radians(heading)) * distance,
    y: from.y - Math.cos(radians(heading)) * distance,
  });
  if (space.isClear(from, along(metres))) return along(metres);
  let [clear, blocked] = [0, metres];
  for (let step = 0; step < WALL_SEARCH_STEPS; step++) {
    const middle = (clear + blocked) / 2;
    if (space.isClear(from, along(middle))) clear = middle;
    else blocked = middle;
  }
  return along(clear);
}
