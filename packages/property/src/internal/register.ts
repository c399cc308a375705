import { Refusal } from '@applejack/core';
import { JobGroupKind } from '@applejack/jobs';
import type { Area, Door } from '@applejack/world';
import { STASH_KIND } from '../contract.ts';
import type { Properties, Property } from '../services.ts';
import type { Deps } from './deps.ts';
import { UnknownDoor } from './messages.ts';
import { Deeds, Keys, Locks, keyId, type Deed } from './tables.ts';
import { termsOf } from './terms.ts';

/** The half of the service that only reads. */
export type Register = Pick<
  Properties,
  'get' | 'require' | 'ownedBy' | 'keyholdersOf' | 'hasAccess'
>;

function propertyIdOf({ id, group }: Door): string {
  return group === undefined ? `door:${id}` : `group:${group}`;
}

/** Gives `undefined` while the map has no door of the deed's property. */
export function propertyOf(
  register: Pick<Register, 'get'>,
  { id, doorIds }: Deed,
): Property | undefined {
  return doorIds.map((doorId) => register.get(doorId)).find((property) => property?.id === id);
}

/** How near to a prison zone a door must be to count as a cell's. */
const CELL_METRES = 0.1;

function touches(a: Area, b: Area): boolean {
  const across = Math.max(a.x - b.x - b.width, b.x - a.x - a.width);
  const down = Math.max(a.y - b.y - b.height, b.y - a.y - a.height);
  // One of them must overlap, or the two meet only at a corner.
  return (
    Math.max(across, down) <= CELL_METRES && Math.min(across, down) < 0 && (a.z ?? 0) === (b.z ?? 0)
  );
}

export function createRegister(deps: Deps): Register {
  const { content, instances, jobs, properties, store, world } = deps;
  const groups = content.open(JobGroupKind);
  const deeds = store.open(Deeds);
  const keys = store.open(Keys);
  const locks = store.open(Locks);

  /** A door is the same object until the map changes, and the tick asks about each closed one. */
  const cellDoors = new WeakMap<Door, boolean>();
  function isCellDoor(door: Door): boolean {
    let isCell = cellDoors.get(door);
    if (isCell === undefined) {
      const { cell } = door.properties;
      const zones = world.zones('prison', door.instance ?? '');
      isCell = typeof cell === 'boolean' ? cell : zones.some((zone) => touches(door, zone));
      cellDoors.set(door, isCell);
    }
    return isCell;
  }

  function get(doorId: string): Property | undefined {
    const [first, ...others] = world.linkedDoors(doorId);
    // A door in an opened instance is a copy, which goes when that closes. It is for its plugin to lock.
    if (!first || (first.instance !== undefined && instances.get(first.instance))) return undefined;
    const doors = [first, ...others] as const;
    const id = propertyIdOf(first);
    const deed = deeds.get(id);
    const job = doors.find((door) => door.job !== undefined)?.job;
    // A lock to which nobody could hold a key would shut people in for good.
    const isKept =
      deed !== undefined || (job !== undefined && (jobs.get(job) ?? groups.get(job)) !== undefined);
    const isCell = job !== undefined && doors.some(isCellDoor);
    const startsLocked = !deed && doors.some((door) => (door.properties.locked ?? isCell) === true);
    return {
      id,
      doors,
      job,
      place: doors.find((door) => door.place !== undefined)?.place,
      ownerId: deed?.ownerId,
      isForSale:
        !deed &&
        job === undefined &&
        doors.every((door) => door.properties.forSale !== false) &&
        termsOf(deps, doors) !== undefined,
      isCell,
      isLocked: isKept && (locks.get(id)?.isLocked ?? startsLocked),
      stashId: deed?.stashKey ? `${STASH_KIND}:${deed.stashKey}` : undefined,
    };
  }

  function requireProperty(doorId: string): Property {
    const property = properties.get(doorId);
    if (!property) throw new Refusal(UnknownDoor({ doorId }));
    return property;
  }

  function hasAccess(characterId: string, doorId: string): boolean {
    const property = properties.get(doorId);
    if (!property) return false;
    const { id, job, ownerId } = property;
    if (ownerId === characterId || keys.get(keyId(id, { kind: 'character', id: characterId })))
      return true;

    const duty = jobs.dutyOf(characterId)?.job;
    if (!duty) return false;
    if (job === duty.id || keys.get(keyId(id, { kind: 'job', id: duty.id }))) return true;

    if (duty.group === undefined) return false;
    if (job === duty.group || keys.get(keyId(id, { kind: 'group', id: duty.group }))) return true;
    const keeper = job === undefined ? undefined : jobs.get(job);
    return keeper?.group === duty.group && duty.rank > keeper.rank;
  }

  return {
    get,
    require: requireProperty,
    hasAccess,
    ownedBy: (characterId) =>
      deeds.find('owner', characterId).flatMap((deed) => propertyOf(properties, deed) ?? []),
    keyholdersOf: (doorId) =>
      keys.find('property', requireProperty(doorId).id).map(({ keyholder }) => keyholder),
  };
}
