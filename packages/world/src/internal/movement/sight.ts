import { Streak } from '../../contract.ts';
import type { Sight, Watcher } from '../../services.ts';
import type { BodyIndex } from './body-index.ts';
import type { Deps } from '../deps.ts';
import type { Ticker } from './ticker.ts';
import { Watchers } from './watchers.ts';

export function createSight(deps: Deps, bodyIndex: BodyIndex, ticker: Ticker): Sight {
  const { notices, settings, store } = deps;
  const watchers = new Watchers(bodyIndex);
  return {
    watch(characterId): Watcher {
      store.afterCommit(() => {
        ticker.wake();
      });
      return watchers.create(characterId);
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
        bodyIndex.within(end, settings.sightMetres, true).map(({ characterId }) => characterId),
      );
      notices.send({ characterIds: [...new Set(near)] }, Streak, streak);
    },
  };
}
