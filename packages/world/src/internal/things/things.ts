import { Refusal, defineTable, type RowOf } from '@applejack/core';
import { z } from 'zod';
import type { Thing, ThingKey, Things } from '../../things.ts';
import type { Atlas } from '../space/live-map.ts';
import type { Body, Crowd } from '../movement/bodies.ts';
import type { Deps } from '../deps.ts';
import { cellOf, cellsAround } from '../space/grid.ts';
import { Blocked, CannotCarry, OutOfReach, ThingOutOfReach } from '../messages.ts';
import type { Positions } from '../movement/positions.ts';
import type { Reach } from '../space/reach.ts';
import { distanceBetween, isOpen, type Point } from '../space/terrain.ts';
import { Vantage } from './coarse-positions.ts';

const ThingRows = defineTable({
  name: 'world.things',
  row: z.object({
    id: z.string(),
    kind: z.string().min(1),
    thingId: z.string().min(1),
    x: z.number(),
    y: z.number(),
    carrierId: z.string().optional(),
  }),
  indexes: {
    cell: (row) => (row.carrierId === undefined ? cellOf(row) : undefined),
    carrier: ({ carrierId }) => carrierId,
  },
});
type ThingRow = RowOf<typeof ThingRows>;

const idOf = ({ kind, id }: ThingKey): string => JSON.stringify([kind, id]);

interface Parts {
  readonly atlas: Atlas;
  readonly crowd: Crowd;
  readonly positions: Positions;
  readonly reach: Reach;
}

export interface ThingKeeper {
  readonly service: Things;
  readonly vantage: Vantage;
  /** As `near`, but with carried things only roughly placed, so that a view need not follow each step. */
  seenFrom(point: Point, metres: number): Thing[];
  /** Leaves all that a character carries where it stands. */
  dropAll(characterId: string): void;
  /** Call it after a commit that moved a character, or changed what it carries. */
  refresh(characterId: string): void;
  follow(moved: Iterable<Body>): void;
}

export function keepThings({ presence, store, views }: Deps, parts: Parts): ThingKeeper {
  const { atlas, crowd, positions, reach } = parts;
  const rows = store.open(ThingRows);
  const vantage = new Vantage(views.signal(), views.signal());
  const exactly = (carrierId: string): Point => positions.of(carrierId);

  function thingOf(row: ThingRow, locate: (carrierId: string) => Point | undefined): Thing {
    const { kind, thingId: id, carrierId } = row;
    if (carrierId === undefined) return { kind, id, x: row.x, y: row.y };
    const { x, y } = locate(carrierId) ?? row;
    return { kind, id, x, y, carrierId };
  }

  function around(point: Point, metres: number, locate: Parameters<typeof thingOf>[1]): Thing[] {
    return [
      ...cellsAround(point, metres).flatMap((cell) => rows.find('cell', cell)),
      ...vantage.carriersAround(point, metres).flatMap((id) => rows.find('carrier', id)),
    ]
      .map((row) => thingOf(row, locate))
      .filter((thing) => distanceBetween(point, thing) <= metres)
      .sort((a, b) => distanceBetween(point, a) - distanceBetween(point, b));
  }

  function refresh(characterId: string): void {
    vantage.update(characterId, crowd.get(characterId)?.at, rows.count('carrier', characterId) > 0);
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
    const thing = get(key);
    return thing !== undefined && reach.covers(positions.of(characterId), thing);
  }

  const service: Things = {
    get,
    isInReach,
    put(key, { x, y }): void {
      if (!isOpen(atlas.current().terrain, { x, y })) throw new Refusal(Blocked());
      write(key, { x, y });
    },
    attach(key, carrierId): void {
      if (!presence.isOnline(carrierId)) throw new Refusal(CannotCarry());
      write(key, { ...positions.of(carrierId), carrierId });
    },
    remove(key): void {
      write(key);
    },
    near: (point, metres, kind) =>
      around(point, metres, exactly).filter((thing) => kind === undefined || thing.kind === kind),
    inReach(characterId, kind): readonly Thing[] {
      const from = positions.of(characterId);
      return service.near(from, reach.metres, kind).filter((thing) => reach.covers(from, thing));
    },
    requireReach(characterId, key): void {
      if (!isInReach(characterId, key)) throw new Refusal(OutOfReach().key, ThingOutOfReach());
    },
  };

  return {
    service,
    vantage,
    refresh,
    seenFrom: (point, metres) => around(point, metres, (carrierId) => vantage.of(carrierId)),
    dropAll(characterId): void {
      for (const { kind, thingId } of rows.find('carrier', characterId)) {
        write({ kind, id: thingId }, positions.of(characterId));
      }
    },
    follow(moved): void {
      for (const body of moved) if (vantage.hasLeftSquare(body)) refresh(body.characterId);
    },
  };
}
