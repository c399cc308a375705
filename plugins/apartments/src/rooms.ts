import type { Point } from '@applejack/world';
import type { Deps } from './deps.ts';

/** The kind of instance, and the id of its map. */
export const ROOM = 'apartments.room';
/** The kind of container and of thing, and the place where it stands. */
export const CHEST = 'apartments.chest';
export const DOOR = 'apartments.door';
export const BED = 'apartments.bed';

export const roomOf = (tenantId: string): string => `apartments.${tenantId}`;
export const chestOf = (tenantId: string): string => `${CHEST}:${tenantId}`;

/** Gives where to put someone who comes in. It also brings the room into line with the map and the settings. */
export function openRoom(deps: Deps, tenantId: string): Point {
  const { instances, inventory, settings, things, world } = deps;
  const spawn = instances.open(roomOf(tenantId), {
    kind: ROOM,
    exit: world.spotAt(settings.place),
  });
  inventory.putContainer({ kind: CHEST, key: tenantId, slots: settings.chestSlots });
  things.put({ kind: CHEST, id: tenantId }, world.spotAt(CHEST, roomOf(tenantId)));
  return spawn;
}

export function closeRoom(
  { instances, inventory, things }: Deps,
  tenantId: string,
  { reason, isDeleted }: { reason: string; isDeleted: boolean },
): void {
  if (isDeleted) inventory.clear(chestOf(tenantId), reason);
  for (const { id } of inventory.contents(chestOf(tenantId)))
    inventory.deliverStack(tenantId, id, reason);
  inventory.deleteContainer(chestOf(tenantId));
  things.remove({ kind: CHEST, id: tenantId });
  instances.close(roomOf(tenantId));
}
