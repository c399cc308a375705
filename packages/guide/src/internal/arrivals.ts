import type { Deps } from './deps.ts';
import type { Progress } from './progress.ts';

const LOOK_EVERY_MS = 500;

/** Whether a character is at this place of its next step. */
export type HasArrived = (characterId: string, place: string) => boolean;

/** Looks at positions on a timer, so that the panel is drawn again on arrival and not at every step. */
export function watchArrivals(deps: Deps, progress: Progress): HasArrived {
  const { clock, presence, views, world } = deps;
  const signal = views.signal();
  let arrived = new Map<string, string>();

  clock.every(LOOK_EVERY_MS, () => {
    const before = arrived;
    arrived = new Map();
    for (const id of presence.onlineIds()) {
      const place = progress.isShown(id) ? progress.nextOf(id)?.place : undefined;
      if (place !== undefined && world.isAt(id, place)) arrived.set(id, place);
      if (arrived.get(id) !== before.get(id)) signal.changed(id);
    }
  });

  return (characterId, place) => {
    signal.read(characterId);
    return arrived.get(characterId) === place;
  };
}
