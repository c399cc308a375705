import { ConditionSources, DamagingCharacter } from '@applejack/characters';
import { Refusal, defineTable } from '@applejack/core';
import { z } from 'zod';
import { SpectatingStarted, SpectatingStopped } from '../../contract.ts';
import { SpeedLimits, type Spectators } from '../../services.ts';
import type { Deps } from '../deps.ts';
import { CannotSpectate, OutOfReach, SpectatingLabel, StillSpectating } from '../messages.ts';
import { Coordinates } from '../space/features.ts';
import { isSamePoint, pointOf, type Point } from '../space/points.ts';
import type { MovementParts } from './parts.ts';

/** By the spectator's id. `from` is where it goes back to. */
const Rows = defineTable({
  name: 'world.spectators',
  row: z.object({
    id: z.string(),
    watchedId: z.string(),
    from: z.object({ ...Coordinates, heading: z.number() }),
  }),
  indexes: { watched: ({ watchedId }) => watchedId },
});

export interface SpectatorStore {
  readonly service: Spectators;
  /** Makes a spectator seen again, without moving it. */
  reveal(characterId: string): void;
  /** Ends the watching of a character that is leaving, and by it. */
  leave(characterId: string): void;
  /** Brings each spectator to whom it watches. */
  follow(): void;
}

export function createSpectators(
  deps: Deps,
  { bodyIndex, positions }: MovementParts,
  jump: (characterId: string, point: Point, heading: number) => void,
): SpectatorStore {
  const { events, presence, spectators, store, world } = deps;
  const rows = store.open(Rows);

  function syncBody(characterId: string): void {
    store.afterCommit(() => {
      const body = bodyIndex.get(characterId);
      if (body) bodyIndex.setHidden(body, rows.get(characterId) !== undefined);
    });
  }

  function reveal(characterId: string): void {
    const row = rows.get(characterId);
    if (!row) return;
    rows.delete(characterId);
    syncBody(characterId);
    events.publish(SpectatingStopped, { characterId, watchedId: row.watchedId });
  }

  function stopWatchersOf(characterId: string): void {
    for (const { id } of rows.find('watched', characterId)) spectators.stop(id);
  }

  const service: Spectators = {
    watchedBy: (characterId) => rows.get(characterId)?.watchedId,

    start(characterId, watchedId): void {
      const isPossible =
        characterId !== watchedId &&
        [characterId, watchedId].every((id) => presence.isOnline(id)) &&
        !rows.get(watchedId);
      if (!isPossible) throw new Refusal(CannotSpectate());
      store.transact('world.spectate', () => {
        spectators.stop(characterId);
        stopWatchersOf(characterId);
        const from = { ...world.positionOf(characterId), heading: world.headingOf(characterId) };
        // On the spot, so that it leaves its vehicle and what it was doing, as for any teleport.
        world.teleport(characterId, from);
        rows.put({ id: characterId, watchedId, from });
        syncBody(characterId);
        jump(characterId, world.positionOf(watchedId), world.headingOf(watchedId));
        events.publish(SpectatingStarted, { characterId, watchedId });
      });
    },

    stop(characterId): void {
      const from = rows.get(characterId)?.from;
      if (!from) return;
      store.transact('world.stop-spectating', () => {
        jump(characterId, pointOf(from), from.heading);
        reveal(characterId);
      });
    },
  };

  return {
    service,
    reveal,
    leave(characterId): void {
      spectators.stop(characterId);
      stopWatchersOf(characterId);
    },
    follow(): void {
      if (!rows.size()) return;
      for (const { id, watchedId } of rows.all()) {
        const [body, to] = [bodyIndex.get(id), bodyIndex.get(watchedId)?.at];
        if (body && to && !isSamePoint(body.at, to)) positions.move(body, to, to.heading, true);
      }
    },
  };
}

/** A spectator does nothing in the world, and nothing is done to it. */
export function keepSpectatorsApart(
  { events, registries }: Deps,
  { service }: SpectatorStore,
): void {
  const isSpectator = (characterId: string): boolean =>
    service.watchedBy(characterId) !== undefined;
  registries.open(ConditionSources).add({
    name: 'spectating',
    label: SpectatingLabel(),
    message: StillSpectating(),
    appliesTo: isSpectator,
  });
  registries.open(SpeedLimits).add((characterId) => (isSpectator(characterId) ? 0 : undefined));
  events.subscribe(DamagingCharacter, ({ characterId, cancel }) => {
    if (isSpectator(characterId)) cancel(OutOfReach());
  });
}
