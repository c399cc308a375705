import type { Path } from '@applejack/core';
import type { Point } from '../space/terrain.ts';
import { TiledLayer } from './format.ts';
import type { Inspection } from './inspection.ts';

const MAX_GROUP_DEPTH = 16;
const MAX_LAYERS = 256;

export interface FoundLayer {
  readonly layer: TiledLayer;
  readonly path: Path;
  /** In pixels, with that of every group around it. */
  readonly offset: Point;
  /** Whether it, or a group around it, has the name or the class `walls`. */
  readonly isWalls: boolean;
  readonly isVisible: boolean;
}

/** Every layer that is no group. */
export function flattenLayers(inspection: Inspection, top: readonly unknown[]): FoundLayer[] {
  const found: FoundLayer[] = [];

  function visit(
    layers: readonly unknown[],
    group: Omit<FoundLayer, 'layer'>,
    depth: number,
  ): void {
    layers.forEach((raw, index) => {
      const path = [...group.path, 'layers', index];
      const layer = inspection.parse(path, raw, TiledLayer);
      if (!layer) return;
      const offset = { x: group.offset.x + layer.offsetx, y: group.offset.y + layer.offsety };
      const isWalls =
        group.isWalls || [layer.name, layer.class].some((word) => word.toLowerCase() === 'walls');
      const inherited = { path, offset, isWalls, isVisible: group.isVisible && layer.visible };
      if (layer.type !== 'group') found.push({ layer, ...inherited });
      else if (depth < MAX_GROUP_DEPTH) visit(layer.layers, inherited, depth + 1);
      else inspection.problem(path, `groups more than ${MAX_GROUP_DEPTH} deep are not supported`);
    });
  }

  visit(top, { path: [], offset: { x: 0, y: 0 }, isWalls: false, isVisible: true }, 0);
  if (found.length <= MAX_LAYERS) return found;
  inspection.problem(['layers'], `maps of more than ${MAX_LAYERS} layers are not supported`);
  throw inspection.toError();
}
