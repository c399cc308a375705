import { Streak } from '../../contract.ts';
import type { Movement, Sight, SightChanges, Sighting, Watcher } from '../../services.ts';
import type { Body, BodyIndex } from './body-index.ts';
import type { Deps } from '../deps.ts';
import type { Ticker } from './ticker.ts';

/**
 * It marks the bodies that it knew, which is quicker than keeping a set of them. Its two lists are
 * used in turn, since a new one for each look would live just long enough to burden the collector.
 */
function watch(bodyIndex: BodyIndex, characterId: string): Watcher {
  let known: Body[] = [];
  let spare: Body[] = [];
  let version = 0;

  return {
    changes(): SightChanges | undefined {
      const own = bodyIndex.get(characterId);
      const since = version;
      version = bodyIndex.version;
      if (own ? !bodyIndex.hasChangedAround(own, since) : !known.length) return undefined;

      const seen = own ? bodyIndex.seenBy(own, spare) : [];
      const missing = bodyIndex.newMark();
      for (const body of known) body.mark = missing;
      const entered: Sighting[] = [];
      const moved: Movement[] = [];
      let refreshed: Pick<Sighting, 'handle' | 'characterId'>[] | undefined;
      for (const body of seen) {
        if (body.mark !== missing) {
          const { characterId, name } = body;
          const { handle, x, y, z, instance, heading } = body.at;
          entered.push({ handle, characterId, name, x, y, z, instance, heading });
        } else if (body.version > since) {
          moved.push(body.at);
          if (body.refreshedVersion > since)
            (refreshed ??= []).push({ handle: body.at.handle, characterId: body.characterId });
        }
        body.mark = 0;
      }
      const left: number[] = [];
      for (const body of known) if (body.mark === missing) left.push(body.at.handle);
      spare = known;
      known = seen;
      return entered.length || moved.length || left.length
        ? { entered, moved, left, refreshed }
        : undefined;
    },
  };
}

export function createSight(deps: Deps, bodyIndex: BodyIndex, ticker: Ticker): Sight {
  const { notices, settings, store } = deps;
  return {
    watch(characterId): Watcher {
      store.afterCommit(() => {
        ticker.wake();
      });
      return watch(bodyIndex, characterId);
    },
    refresh(characterId): void {
      store.afterCommit(() => {
        const body = bodyIndex.get(characterId);
        if (!body) return;
        bodyIndex.refresh(body);
        ticker.wake();
      });
    },
    showStreak(streak): void {
      const near = [streak.from, streak.to].flatMap((end) =>
        bodyIndex.within(end, settings.sightMetres, 'all').map(({ characterId }) => characterId),
      );
      notices.send({ characterIds: [...new Set(near)] }, Streak, streak);
    },
  };
}
