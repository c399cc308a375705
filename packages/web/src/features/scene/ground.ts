import type { Area } from '@applejack/world/contract';
import { Container, Sprite, Texture } from 'pixi.js';
import type { TownMap } from '../../kit/play.ts';
import { Brush } from './brush.ts';
import { paintFixture, paintTree } from './fixtures.ts';
import { paintFloor, type Tile } from './floors.ts';
import { SHADOW, noise } from '../../kit/palette.ts';
import { buildingAt, groundUnder, isWallAt, kindAt } from './survey.ts';

const CHUNK_METRES = 12;
/** How many tiles a crown or a shadow can reach beyond its own. */
const OVERHANG = 2;
/** Chunks this far out of view are kept, so that pacing up and down paints nothing twice. */
const KEPT_METRES = 24;

/** Paints an area of the map, in metres, with all that never moves. */
function paintArea(map: TownMap, area: Area, pixelsPerMetre: number): HTMLCanvasElement {
  const brush = new Brush(area.width * pixelsPerMetre, area.height * pixelsPerMetre);
  const { tileSize } = map;
  brush.context.scale(pixelsPerMetre * tileSize, pixelsPerMetre * tileSize);
  brush.context.translate(-area.x / tileSize, -area.y / tileSize);
  const tiles: Tile[] = [];
  for (
    let row = Math.floor(area.y / tileSize) - OVERHANG;
    row < (area.y + area.height) / tileSize + OVERHANG;
    row++
  ) {
    for (
      let column = Math.floor(area.x / tileSize) - OVERHANG;
      column < (area.x + area.width) / tileSize + OVERHANG;
      column++
    ) {
      const beside = (across: number, down: number): string =>
        kindAt(map, column + across, row + down);
      tiles.push({
        column,
        row,
        beside,
        kind: beside(0, 0),
        tint: buildingAt(map, column, row)?.colour,
      });
    }
  }
  const stands = ({ column, row, kind }: Tile): boolean =>
    kind !== 'water' && isWallAt(map, column, row);
  const isTree = ({ column, row, kind }: Tile): boolean =>
    kind === 'tree' || (kind === 'woodland' && noise(row, column + 3) > 0.6);
  const layer = (test: (tile: Tile) => boolean, paint: (tile: Tile) => void): void => {
    for (const tile of tiles) if (test(tile)) brush.at(tile.column, tile.row, () => paint(tile));
  };
  layer(
    () => true,
    (tile) =>
      paintFloor(brush, tile, stands(tile) ? groundUnder(map, tile.column, tile.row) : tile.kind),
  );
  layer(
    ({ kind }) => kind === 'wall',
    () => brush.box(SHADOW, 0.25, 0.3, 1, 1),
  );
  layer(
    (tile) => stands(tile) && !isTree(tile),
    (tile) => paintFixture(brush, tile),
  );
  layer(isTree, (tile) => paintTree(brush, tile));
  return brush.canvas;
}

/** The town's ground, painted once in chunks as they come into view. */
export class Ground {
  readonly container = new Container();
  readonly #chunks = new Map<string, Sprite>();
  readonly #map: TownMap;
  #pixelsPerMetre = 0;

  constructor(map: TownMap) {
    this.#map = map;
  }

  cover(view: Area, pixelsPerMetre: number): void {
    for (const [key, chunk] of this.#chunks) {
      const isFar =
        Math.abs(chunk.x - view.x - view.width / 2) > view.width / 2 + KEPT_METRES ||
        Math.abs(chunk.y - view.y - view.height / 2) > view.height / 2 + KEPT_METRES;
      if (!isFar && pixelsPerMetre === this.#pixelsPerMetre) continue;
      chunk.destroy({ texture: true, textureSource: true });
      this.#chunks.delete(key);
    }
    this.#pixelsPerMetre = pixelsPerMetre;
    const first = (at: number): number => Math.floor(at / CHUNK_METRES) * CHUNK_METRES;
    for (let y = first(view.y); y < view.y + view.height; y += CHUNK_METRES) {
      for (let x = first(view.x); x < view.x + view.width; x += CHUNK_METRES) {
        if (this.#chunks.has(`${x} ${y}`)) continue;
        const area = { x, y, width: CHUNK_METRES, height: CHUNK_METRES };
        const texture = Texture.from(
          { resource: paintArea(this.#map, area, pixelsPerMetre), scaleMode: 'nearest' },
          true,
        );
        this.#chunks.set(`${x} ${y}`, this.container.addChild(new Sprite({ texture, ...area })));
      }
    }
  }
}
