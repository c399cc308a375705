import { pointOf, type Point, type World } from '@applejack/world';
import type { Property } from '../services.ts';
import { isInside } from './stashes.ts';

/** Where to stand to reach a property's first door: beside it, since a locked one cannot be stood in. */
export function doorstepOf(world: World, characterId: string, property: Property): Point {
  const { x, y, z, instance, width, height } = property.doors[0];
  const door = pointOf({ x: x + width / 2, y: y + height / 2, z, instance });
  const home = property.place === undefined ? undefined : world.place(property.place);
  if (!home && !property.isLocked) return door;
  const from = world.positionOf(characterId);
  const side = isInside(world, characterId, property) ? -1 : 1;
  // It points from the door to the side that the character is on.
  const way = home
    ? {
        x: side * ((door.x - home.x) / home.width - 0.5),
        y: side * ((door.y - home.y) / home.height - 0.5),
      }
    : { x: from.x - door.x, y: from.y - door.y };
  const isInSideWall = width === height ? Math.abs(way.x) > Math.abs(way.y) : height > width;
  return isInSideWall
    ? { ...door, x: door.x + Math.sign(way.x) * width }
    : { ...door, y: door.y + Math.sign(way.y) * height };
}
