import { defineTable } from '@applejack/core';
import { z } from 'zod';
import {
  CharacterDeleted,
  CharacterEntered,
  CharacterLeft,
  ConditionChanged,
} from '../contract.ts';
import type { Deps } from './deps.ts';

/** What was last published for those in any condition. Stored, so that a restart repeats nothing. */
const Published = defineTable({
  name: 'characters.published-conditions',
  row: z.object({ id: z.string(), names: z.array(z.string()) }),
});

const ATOMIC = { delivery: 'atomic' } as const;

/** Follows those who are in the world or in a condition. Nobody is looked at until something that a source read has changed. */
export function publishConditionChanges(deps: Deps): void {
  const { clock, conditions, events, presence, store, views } = deps;
  const published = store.open(Published);
  let hasStarted = false;

  const follower = views.follow(
    (characterId) => conditions.of(characterId),
    (characterId, names) => {
      // Until the plugins have started, their conditions would seem to have ended.
      if (!hasStarted) return;
      const before = published.get(characterId)?.names ?? [];
      const changes = [
        ...before.filter((name) => !names.includes(name)),
        ...names.filter((name) => !before.includes(name)),
      ];
      if (!names.length && !presence.isOnline(characterId)) follower.stop(characterId);
      if (!changes.length) return;
      if (names.length) published.put({ id: characterId, names });
      else published.delete(characterId);
      for (const condition of changes) {
        const isActive = names.includes(condition);
        events.publish(ConditionChanged, { characterId, condition, isActive });
      }
    },
  );

  for (const event of [CharacterEntered, CharacterLeft])
    events.subscribe(event, ({ characterId }) => follower.start(characterId), ATOMIC);
  events.subscribe(
    CharacterDeleted,
    ({ characterId }) => {
      follower.stop(characterId);
      published.delete(characterId);
    },
    ATOMIC,
  );
  clock.afterStart(() => {
    hasStarted = true;
    for (const id of [...published.all().map((row) => row.id), ...presence.onlineIds()])
      follower.start(id);
  });
}
