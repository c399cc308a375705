import { FeatureName } from '../space/features.ts';
import type { TownMap } from '../space/town-map.ts';
import { toRows, visitTiles, type MapContents } from './contents.ts';
import { isWallsLayer } from './layers.ts';

const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789';

/** The topmost tile with a kind gives the ground. A class that cannot be a kind gives none. */
export function readGround(
  contents: MapContents,
  walls: Uint8Array,
): Pick<TownMap, 'ground' | 'legend'> {
  const { inspection, files, extent } = contents;
  const hasWallsLayer = contents.layers.some(isWallsLayer);
  const kinds = new Array<string | undefined>(walls.length);
  const isFixed = new Uint8Array(walls.length);
  const unusable = new Set<string>();
  const usable = new Set(['grass', 'wall']);

  function checked(kind: string | undefined): string | undefined {
    if (kind === undefined) return undefined;
    if (usable.size < LETTERS.length && FeatureName.safeParse(kind).success) usable.add(kind);
    if (usable.has(kind)) return kind;
    unusable.add(kind);
    return undefined;
  }

  for (const cells of contents.cells) {
    const { layer, path, isWalls, isVisible, collides } = cells.on;
    if (!isWalls && !isVisible) continue;
    const layerKind = checked(inspection.property(path, layer, 'ground', FeatureName));
    const isSolid = hasWallsLayer ? isWalls : collides === true;
    const kindOf = (globalId: number): string | undefined =>
      checked(files.classOf(globalId)) ?? layerKind ?? (isSolid ? 'wall' : undefined);
    visitTiles(contents, cells, kindOf, (index, kind) => {
      // A wall is always drawn as one, whatever is painted over it.
      if (isSolid || !isFixed[index]) kinds[index] = kind;
      if (isSolid) isFixed[index] = 1;
    });
  }
  const [example] = unusable;
  if (example !== undefined)
    inspection.warning(
      ['tilesets'],
      `the class "${example}" of a tile is no kind of ground. A kind is a name of letters, digits, spaces and hyphens, and a map has ${LETTERS.length} at most`,
    );

  const letters = new Map<string, string>();
  const ground = toRows(extent, (index) => {
    const kind = kinds[index] ?? (walls[index] ? 'wall' : 'grass');
    if (!letters.has(kind)) letters.set(kind, LETTERS.charAt(letters.size));
    return letters.get(kind) ?? '';
  });
  return {
    ground,
    legend: Object.fromEntries([...letters].map(([kind, letter]) => [letter, kind])),
  };
}
