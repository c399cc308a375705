import { Refusal } from '@applejack/core';
import { CloseInstance, InstanceClosed, InstanceOpened } from '../contract.ts';
import type { Instances } from '../instances.ts';
import type { Deps } from './deps.ts';
import { TooManyInstances, UnknownInstance } from './messages.ts';
import type { Simulation } from './simulation.ts';
import { checkPoint } from './space/arguments.ts';
import { MAX_INSTANCE_LENGTH, pointOf, type Point } from './space/points.ts';
import { requireOpen } from './space/space.ts';

const MAX_INSTANCES = 100_000;
const CHECK_MS = 1000;
/** A kind that is back within this time, as after a reload, turns nobody out. */
const GRACE_MS = 5000;

export function createInstances(deps: Deps, simulation: Simulation): Instances {
  const { events, store, world } = deps;
  const { liveMap, positions, things } = simulation;
  const rows = liveMap.instances;

  return {
    get: (id) => rows.get(id),
    all: (kind) => (kind === undefined ? rows.all() : rows.find('kind', kind)),

    open(id, { kind, exit }): Point {
      if (typeof id !== 'string' || !id || id.length > MAX_INSTANCE_LENGTH)
        throw new TypeError(`"id" must be a string of 1 to ${MAX_INSTANCE_LENGTH} characters.`);
      if (!liveMap.originalOf(kind)) {
        throw new Error(
          `The kind of instance ${kind} has no map. Add it to InstanceKinds, and its map to world.maps.`,
        );
      }
      const before = rows.get(id);
      if (before && before.kind !== kind)
        throw new Error(`The instance ${id} is open as ${before.kind}. Close it first.`);
      if (!before && rows.size() >= MAX_INSTANCES) throw new Refusal(TooManyInstances());
      if (exit !== undefined) {
        checkPoint('exit', exit);
        requireOpen(deps, liveMap, exit);
      }
      store.transact('world.instances', () => {
        rows.put({ id, kind, exit: exit && pointOf(exit) });
        if (!before) events.publish(InstanceOpened, { instance: id, kind });
      });
      return liveMap.entranceOf(id);
    },

    close(id): void {
      const row = rows.get(id);
      if (!row) return;
      const exit = liveMap.exitOf(id);
      store.transact('world.instances', () => {
        for (const characterId of positions.within(new Set([id])))
          deps.spectators.stop(characterId);
        // Characters go first, since each leaves behind what it carries.
        for (const characterId of positions.within(new Set([id])))
          world.teleport(characterId, exit);
        for (const thing of things.within(id)) deps.things.put(thing, exit);
        rows.delete(id);
        events.publish(InstanceClosed, { instance: id, kind: row.kind });
        store.afterCommit(() => {
          liveMap.current().forget(id);
        });
      });
    },
  };
}

/** Lets staff close an instance, and brings out those who are in one whose plugin has gone. */
export function superviseInstances(deps: Deps, { liveMap, positions }: Simulation): void {
  const { clock, commands, instances, presence, store, world } = deps;
  let absentSinceMs = new Map<string, number>();

  commands.handle(CloseInstance, ({ input: { instance } }) => {
    if (!instances.get(instance)) throw new Refusal(UnknownInstance({ instance }));
    instances.close(instance);
  });

  clock.every(CHECK_MS, () => {
    const nowMs = clock.now();
    absentSinceMs = new Map(
      liveMap.absentKinds().map((kind) => [kind, absentSinceMs.get(kind) ?? nowMs]),
    );
    for (const [kind, sinceMs] of absentSinceMs) {
      if (nowMs - sinceMs < GRACE_MS) continue;
      // One who is offline stays, in case the plugin is back first.
      const inside = positions.within(new Set(instances.all(kind).map(({ id }) => id)));
      for (const characterId of inside.filter((id) => presence.isOnline(id)))
        world.teleport(characterId, liveMap.exitOf(positions.of(characterId).instance));
      store.afterCommit(() => {
        liveMap.forgetKind(kind);
      });
    }
  });
}
