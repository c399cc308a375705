import { Refusal, defineTable, type RowOf } from '@applejack/core';
import { z } from 'zod';
import type { Thing, ThingKey, Things } from '../../things.ts';
import type { MovementParts } from '../movement/parts.ts';
import { checkMetres, checkPoint } from '../space/arguments.ts';
import type { Body } from '../movement/body-index.ts';
import type { Deps } from '../deps.ts';
import { cellOf, cellsAround } from '../space/grid.ts';
import { CannotCarry, OutOfReach, ThingOutOfReach } from '../messages.ts';
import { Coordinates } from '../space/features.ts';
import { distanceBetween, isSameInstance, pointOf, type Point } from '../space/points.ts';
import { requireOpen } from '../space/space.ts';
import { CoarsePositions } from './coarse-positions.ts';

const ThingRows = defineTable({
  name: 'world.things',
  row: z.object({
    id: z.string(),
    kind: z.string().min(1),
    thingId: z.string().min(1),
    ...Coordinates,
    carrierId: z.string().optional(),
  }),
  indexes: {
    cell: (row) => (row.carrierId === undefined ? cellOf(row) : undefined),
    carrier: ({ carrierId }) => carrierId,
    instance: ({ instance, carrierId }) => (carrierId === undefined ? instance : undefined),
  },
});
type ThingRow = RowOf<typeof ThingRows>;

function idOf({ kind, id }: Partial<ThingKey> = {}): string {
  if (typeof kind === 'string' && typeof id === 'string') return JSON.stringify([kind, id]);
  throw new TypeError('"thing" must be { kind, id }, with two strings.');
}

export interface ThingStore {
  readonly service: Things;
  readonly coarse: CoarsePositions;
  /** As `near`, but with carried things only roughly placed, so that a view need not follow each step. */
  seenFrom(point: Point, metres: number): Thing[];
  /** All that lie in an instance. */
  within(instance: string): Thing[];
  /** Leaves all that a character carries where it stands. */
  dropAll(characterId: string): void;
  /** Call it after a commit that moved a character, or changed what it carries. */
  refresh(characterId: string): void;
  follow(moved: Iterable<Body>): void;
}

export function createThingStore(deps: Deps, movement: MovementParts): ThingStore {
  const { presence, store, things, views, world } = deps;
  const { liveMap, bodyIndex, positions } = movement;
  const rows = store.open(ThingRows);
  const coarse = new CoarsePositions(views.signal(), views.signal());
  const exactly = (carrierId: string): Point => positions.of(carrierId);

  function thingOf(row: ThingRow, locate: (carrierId: string) => Point | undefined): Thing {
    const { kind, thingId: id, carrierId } = row;
    if (carrierId === undefined) return { kind, id, ...pointOf(row) };
    return { kind, id, ...pointOf(locate(carrierId) ?? row), carrierId };
  }

  function around(point: Point, metres: number, locate: Parameters<typeof thingOf>[1]): Thing[] {
    const cells = cellsAround(point, metres);
    const found = cells ? [] : rows.all().filter(({ carrierId }) => carrierId === undefined);
    for (const cell of cells ?? []) for (const row of rows.find('cell', cell)) found.push(row);
    for (const carrierId of coarse.carriersAround(point, metres))
      for (const row of rows.find('carrier', carrierId)) found.push(row);
    return found
      .map((row) => thingOf(row, locate))
      .filter((thing) => distanceBetween(point, thing) <= metres && isSameInstance(point, thing))
      .sort((a, b) => distanceBetween(point, a) - distanceBetween(point, b));
  }

  function refresh(characterId: string): void {
    coarse.update(
      characterId,
      bodyIndex.get(characterId)?.at,
      rows.count('carrier', characterId) > 0,
    );
  }

  function write(key: ThingKey, spot?: Point & { carrierId?: string }): void {
    const id = idOf(key);
    store.transact('world.things', () => {
      for (const carrierId of [rows.get(id)?.carrierId, spot?.carrierId]) {
        if (carrierId === undefined) continue;
        store.afterCommit(() => {
          refresh(carrierId);
        });
      }
      if (spot) rows.put({ ...spot, id, kind: key.kind, thingId: key.id });
      else rows.delete(id);
    });
  }

  function get(key: ThingKey): Thing | undefined {
    const row = rows.get(idOf(key));
    return row && thingOf(row, exactly);
  }

  function isInReach(characterId: string, key: ThingKey): boolean {
    const thing = things.get(key);
    return thing !== undefined && world.canReach(characterId, thing);
  }

  const service: Things = {
    get,
    isInReach,
    put(key, point): void {
      checkPoint('point', point);
      requireOpen(deps, liveMap, point);
      write(key, pointOf(point));
    },
    attach(key, carrierId): void {
      if (!presence.isOnline(carrierId)) throw new Refusal(CannotCarry());
      write(key, { ...positions.of(carrierId), carrierId });
    },
    remove(key): void {
      write(key);
    },
    near(point, metres, kind): readonly Thing[] {
      checkPoint('point', point);
      checkMetres(metres);
      return around(point, metres, exactly).filter(
        (thing) => kind === undefined || thing.kind === kind,
      );
    },
    inReach: (characterId, kind) =>
      things
        .near(world.positionOf(characterId), deps.reachPolicy.metresOf({ characterId }), kind)
        .filter((thing) => things.isInReach(characterId, thing)),
    requireReach(characterId, key): void {
      if (!things.isInReach(characterId, key))
        throw new Refusal(OutOfReach().key, ThingOutOfReach());
    },
  };

  return {
    service,
    coarse,
    refresh,
    seenFrom: (point, metres) => around(point, metres, (carrierId) => coarse.of(carrierId)),
    within: (instance) => rows.find('instance', instance).map((row) => thingOf(row, exactly)),
    dropAll(characterId): void {
      for (const { kind, thingId } of rows.find('carrier', characterId)) {
        write({ kind, id: thingId }, positions.keptOf(characterId));
      }
    },
    follow(moved): void {
      for (const body of moved) if (coarse.hasLeftSquare(body)) refresh(body.characterId);
    },
  };
}
