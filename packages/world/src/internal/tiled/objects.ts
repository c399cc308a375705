import type { Path } from '@applejack/core';
import { FeatureName as PlaceName, Label, type Place } from '../features.ts';
import { isOpen, type Area, type Point, type Terrain } from '../terrain.ts';
import { NO_ROOM, centreOf, standingSpot } from '../town-map.ts';
import { TiledObject, type TiledMap } from './format.ts';
import type { Inspection } from './inspection.ts';
import type { FoundLayer } from './layers.ts';

function unsupportedShape(object: TiledObject): string | undefined {
  if (object.gid !== undefined) return 'a tile object';
  if (object.ellipse) return 'an ellipse';
  if (object.capsule) return 'a capsule';
  if (object.polygon) return 'a polygon';
  if (object.polyline) return 'a polyline';
  if (object.text) return 'a text object';
  return object.rotation % 360 ? 'a rotated object' : undefined;
}

/** The objects of the classes `place` and `spawn`, in metres. Others are left alone. */
export function readObjects(
  inspection: Inspection,
  { tilewidth, tileheight }: TiledMap,
  layers: readonly FoundLayer[],
  terrain: Terrain,
): { places: Place[]; spawns: Point[] } {
  const places = new Map<string, Place>();
  const spawns: Point[] = [];
  const across = (pixels: number): number => (pixels / tilewidth) * terrain.tileSize;
  const down = (pixels: number): number => (pixels / tileheight) * terrain.tileSize;

  function addPlace(path: Path, object: TiledObject, area: Area): void {
    const name = inspection.parse([...path, 'name'], object.name, PlaceName);
    if (name === undefined) return;
    if (places.has(name)) inspection.problem(path, `there is already a place "${name}"`);
    if (!standingSpot(terrain, area)) inspection.problem(path, `"${name}" ${NO_ROOM}`);
    const label = inspection.property(path, object, 'label', Label) ?? name;
    places.set(name, { name, label, kind: 'place', properties: {}, ...area });
  }

  function read(path: Path, raw: unknown, offset: Point): void {
    const object = inspection.parse(path, raw, TiledObject);
    if (!object) return;
    // Its class and size are in another file, so there is no telling whether it matters.
    if (object.template !== undefined) {
      inspection.problem([...path, 'template'], 'templates are not supported. Detach the object');
      return;
    }
    const kind = (object.type || object.class).toLowerCase();
    if (kind !== 'place' && kind !== 'spawn') return;
    const shape = unsupportedShape(object);
    if (shape) {
      inspection.problem(
        path,
        `${shape} is not supported as a ${kind}. Use a rectangle or a point`,
      );
      return;
    }
    const area = {
      x: across(object.x + offset.x),
      y: down(object.y + offset.y),
      width: across(object.width),
      height: down(object.height),
    };
    if (kind === 'place') addPlace(path, object, area);
    else if (isOpen(terrain, centreOf(area))) spawns.push(centreOf(area));
    else inspection.problem(path, 'the spawn is in a wall or off the map');
  }

  for (const { layer, path, offset } of layers) {
    layer.objects.forEach((raw, index) => {
      read([...path, 'objects', index], raw, offset);
    });
  }
  return { places: [...places.values()], spawns };
}
