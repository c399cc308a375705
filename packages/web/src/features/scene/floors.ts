import type { Brush } from './brush.ts';
import { CREAM, colourOfTile, noise } from '../../kit/palette.ts';

/** A tile that is being painted, in a unit square. */
export interface Tile {
  readonly column: number;
  readonly row: number;
  readonly kind: string;
  /** The kind of a tile nearby. */
  readonly beside: (across: number, down: number) => string;
  /** The colour of the building that it is in. */
  readonly tint: string | undefined;
}

export type Painter = (brush: Brush, tile: Tile) => void;

const SEAM = '#00000014';
const isRoad = (kind: string): boolean => ['road', 'road-line', 'crossing'].includes(kind);

/** Calls `draw` at some points of the tile, which are the same each time. */
function scatter(
  { column, row }: Tile,
  count: number,
  draw: (x: number, y: number, index: number) => void,
): void {
  for (let index = 0; index < count; index++)
    draw(
      0.1 + noise(column + index * 97, row) * 0.8,
      0.1 + noise(column, row + 53 + index * 31) * 0.8,
      index,
    );
}

/** Paints a strip along each side whose neighbour passes the test. */
export function edge(
  brush: Brush,
  { beside }: Tile,
  colour: string,
  width: number,
  test: (kind: string) => boolean,
): void {
  if (test(beside(0, -1))) brush.box(colour, 0, 0, 1, width);
  if (test(beside(0, 1))) brush.box(colour, 0, 1 - width, 1, width);
  if (test(beside(-1, 0))) brush.box(colour, 0, 0, width, 1);
  if (test(beside(1, 0))) brush.box(colour, 1 - width, 0, width, 1);
}

/** How far tiles that pass the test stretch through this one, along one axis. */
function stretch(
  { beside }: Tile,
  across: number,
  down: number,
  test: (kind: string) => boolean,
): number {
  let length = 0;
  for (const sign of [1, -1])
    for (let at = 1; at < 12 && test(beside(across * at * sign, down * at * sign)); at++) length++;
  return length;
}

const grass: Painter = (brush, tile) =>
  scatter(tile, 2, (x, y, index) => {
    const colour = index ? '#94ba6c' : '#6f994f';
    brush.box(colour, x, y - 0.06, 0.04, 0.14);
    brush.box(colour, x + 0.07, y - 0.02, 0.04, 0.1);
  });

const grit: Painter = (brush, tile) =>
  scatter(tile, 3, (x, y, index) => brush.oval(index ? SEAM : '#ffffff1c', x, y, 0.04));

const slabs: Painter = (brush, { column, row }) => {
  if (noise(column, row) > 0.7) brush.box('#ffffff12', 0, 0, 1, 1);
  brush.box(SEAM, 0, 0, 1, 0.04);
  brush.box(SEAM, 0, 0, 0.04, 1);
};

const furrows: Painter = (brush) => {
  for (const y of [0.2, 0.7]) brush.box('#00000020', 0, y, 1, 0.14);
};

const FLOORS: Readonly<Record<string, Painter>> = {
  grass,
  road: grit,
  path: grit,
  sand: grit,
  soil: furrows,
  flowers: (brush, tile) =>
    scatter(tile, 4, (x, y, index) => {
      brush.oval('#5c8a47', x, y + 0.04, 0.13);
      brush.oval(['#f08a9b', CREAM, '#f5cf52', '#b796e0'][index] ?? CREAM, x, y, 0.09);
      brush.oval('#b9792a', x, y, 0.03);
    }),
  crop(brush, tile): void {
    furrows(brush, tile);
    for (const x of [0.25, 0.75]) {
      brush.oval('#5f9a44', x, 0.5, 0.2);
      brush.oval('#a3cc62', x - 0.03, 0.46, 0.1);
    }
  },
  'road-line'(brush, tile): void {
    const isAcross = stretch(tile, 1, 0, isRoad) > stretch(tile, 0, 1, isRoad);
    if (isAcross) brush.box('#ecd27c', 0, 0.43, 1, 0.14);
    else brush.box('#ecd27c', 0.43, 0, 0.14, 1);
  },
  crossing(brush, tile): void {
    const isCrossing = (kind: string): boolean => kind === 'crossing';
    if (stretch(tile, 1, 0, isCrossing) > stretch(tile, 0, 1, isCrossing))
      brush.box('#e6e3d8', 0.25, 0, 0.5, 1);
    else brush.box('#e6e3d8', 0, 0.25, 1, 0.5);
  },
  pavement(brush, tile): void {
    slabs(brush, tile);
    edge(brush, tile, '#dcd8cc', 0.2, isRoad);
    edge(brush, tile, '#33363f', 0.05, isRoad);
  },
  paving(brush, tile): void {
    if ((tile.column + tile.row) % 2) brush.box('#a9793a14', 0, 0, 1, 1);
    slabs(brush, tile);
  },
  concrete(brush, tile): void {
    grit(brush, tile);
    if (tile.row % 3 === 0) brush.box(SEAM, 0, 0, 1, 0.05);
    if (tile.column % 3 === 0) brush.box(SEAM, 0, 0, 0.05, 1);
  },
  floor(brush, { column, row }): void {
    for (let plank = 0; plank < 3; plank++) {
      brush.box('#5a32101f', 0, plank / 3, 1, 0.035);
      if ((column + row * 3 + plank) % 2)
        brush.box('#5a32101f', noise(column, row + plank), plank / 3, 0.035, 1 / 3);
    }
  },
  tiles(brush, { tint = '#7f93a8' }): void {
    for (const at of [0, 0.5]) brush.box(`${tint}2c`, at, at, 0.5, 0.5);
  },
  water(brush, tile): void {
    scatter(tile, 1, (x, y) => brush.box('#ffffff55', x * 0.6, y, 0.36, 0.05, 0.03));
    edge(brush, tile, '#a5d6e6', 0.26, (kind) => kind !== 'water');
    edge(brush, tile, '#e9e2cc', 0.15, (kind) => kind !== 'water');
  },
};

/** Paints flat ground of a kind. */
export function paintFloor(brush: Brush, tile: Tile, kind: string): void {
  brush.box(kind === 'woodland' ? '#55804a' : colourOfTile(kind, false), 0, 0, 1, 1);
  if (Object.hasOwn(FLOORS, kind)) FLOORS[kind]?.(brush, tile);
}
