import type { Deps } from '../deps.ts';
import { Residents } from './tables.ts';

const MAX_BEAT_SECONDS = 60;

/** Counts the time that each account plays, so that one made for an election has no vote in it. */
export function countPlay({ characters, clock, presence, settings, store }: Deps): void {
  const { minPlayedSeconds } = settings.elections;
  const residents = store.open(Residents);
  const beatSeconds = Math.min(minPlayedSeconds, MAX_BEAT_SECONDS);
  if (!beatSeconds) return;

  clock.every(beatSeconds * 1000, () => {
    for (const characterId of presence.onlineIds()) {
      const id = characters.require(characterId).accountId;
      const seconds = residents.get(id)?.seconds ?? 0;
      if (seconds < minPlayedSeconds && !presence.isIdle(characterId))
        residents.put({ id, seconds: seconds + beatSeconds });
    }
  });
}
