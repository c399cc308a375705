import { CharacterEntered, CharacterLeft } from '@applejack/characters';
import { freezeDeeply, type Frozen } from '@applejack/core';
import type { z } from 'zod';
import { NearbyView } from '../../contract.ts';
import type { Deps } from '../deps.ts';
import { distanceBetween } from '../space/points.ts';
import type { Body } from './body-index.ts';
import type { MovementParts } from './parts.ts';

const MAX_NEARBY = 32;

type Entry = Frozen<z.input<typeof NearbyView.output>>['characters'][number];

/** A character's entry, for those who can reach it and for those who cannot. */
interface Entries {
  readonly near: Entry;
  readonly far: Entry;
}

function entriesFor(
  { characterId: id, name }: Pick<Body, 'characterId' | 'name'>,
  conditions: string[],
  conditionLabels: string[],
): Entries {
  return freezeDeeply({
    near: { id, name, isInReach: true, conditions, conditionLabels },
    far: { id, name, isInReach: false, conditions, conditionLabels },
  });
}

/**
 * All who see a character share its entry. Most characters have no condition, and a list does not
 * depend on those one by one: whoever gains a condition has the lists around it made again.
 */
export function showNearby(deps: Deps, { bodyIndex, inSight, positions }: MovementParts): void {
  const { characters, conditions, events, messages, reachPolicy, store, views, world } = deps;
  const { sightMetres } = deps.settings;
  const plain = new WeakMap<Body, Entries>();

  const follower = views.follow(
    (characterId) => !conditions.of(characterId).length,
    (characterId, isPlain) => {
      store.afterCommit(() => {
        const body = bodyIndex.get(characterId);
        if (!body || isPlain === plain.has(body)) return;
        if (isPlain) plain.set(body, entriesFor(body, [], []));
        else if (plain.delete(body))
          for (const other of bodyIndex.within(body.at, sightMetres, true)) inSight.forget(other);
      });
    },
  );
  events.subscribe(CharacterEntered, ({ characterId }) => follower.start(characterId));
  events.subscribe(CharacterLeft, ({ characterId }) => follower.stop(characterId));

  const entriesOf = views.memo((characterId: string, locale: string | undefined) =>
    entriesFor(
      { characterId, name: characters.require(characterId).name },
      [...conditions.of(characterId)],
      conditions.labelsOf(characterId).map((label) => messages.format(label, locale)),
    ),
  );

  views.provide(NearbyView, ({ actor: { characterId, locale } }) => {
    // The body is read directly, since a read of the position would run this on every step.
    const own = bodyIndex.get(characterId);
    const others = inSight.nearest(characterId, MAX_NEARBY, sightMetres);
    if (!own) return { characters: [] };
    const metres = reachPolicy.metresOf({ characterId });
    const seen = others.map((other) => {
      const { near, far } = plain.get(other) ?? entriesOf(other.characterId, locale);
      const isInReach =
        distanceBetween(own.at, other.at) <= metres &&
        positions.untracked(() => world.isInReach(characterId, other.characterId));
      return isInReach ? near : far;
    });
    return { characters: seen.sort((a, b) => (a.id < b.id ? -1 : 1)) };
  });
}
