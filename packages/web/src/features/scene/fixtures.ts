import type { Brush } from './brush.ts';
import { edge, type Painter, type Tile } from './floors.ts';
import { CREAM, INK, SHADOW, colourOfTile, mix, noise } from '../../kit/palette.ts';

/** A rounded block that runs on into neighbours of its kind. */
function block(
  brush: Brush,
  { kind, beside }: Tile,
  colour: string,
  inset: number,
  radius: number,
): void {
  const size = 1 - inset * 2;
  const joins = (across: number, down: number): boolean => beside(across, down) === kind;
  brush.box(colour, inset, inset, size, size, radius);
  if (joins(-1, 0)) brush.box(colour, 0, inset, 0.5, size);
  if (joins(1, 0)) brush.box(colour, 0.5, inset, 0.5, size);
  if (joins(0, -1)) brush.box(colour, inset, 0, size, 0.5);
  if (joins(0, 1)) brush.box(colour, inset, 0.5, size, 0.5);
  for (const [across, down] of [
    [-1, -1],
    [1, -1],
    [-1, 1],
    [1, 1],
  ] as const)
    if (joins(across, 0) && joins(0, down) && joins(across, down))
      brush.box(colour, (across + 1) / 4, (down + 1) / 4, 0.5, 0.5);
}

const FIXTURES: Readonly<Record<string, Painter>> = {
  wall(brush, tile): void {
    const colour = mix(tile.tint ?? '#8a8494', INK, 0.25);
    brush.box(colour, 0, 0, 1, 1);
    for (const y of [0, 0.5]) {
      brush.box('#00000018', 0, y, 1, 0.04);
      brush.box('#00000018', y + 0.2, y, 0.04, 0.5);
    }
    if (tile.beside(0, 1) !== 'wall') brush.box(mix(colour, INK, 0.35), 0, 0.62, 1, 0.38);
    if (tile.beside(0, -1) !== 'wall') brush.box(mix(colour, CREAM, 0.3), 0, 0.06, 1, 0.1);
    const isStraight = tile.beside(-1, 0) === 'wall' && tile.beside(1, 0) === 'wall';
    if (tile.tint && isStraight && tile.beside(0, 1) !== 'wall' && tile.column % 3 === 0)
      brush.box('#bfe3ee', 0.12, 0.68, 0.76, 0.18, 0.04);
    edge(brush, tile, mix(colour, INK, 0.65), 0.07, (kind) => kind !== 'wall');
  },
  hedge(brush, tile): void {
    block(brush, tile, '#3c683a', 0.04, 0.35);
    block(brush, tile, '#4f8446', 0.15, 0.3);
    brush.oval('#66994f', 0.3 + noise(tile.column, tile.row) * 0.4, 0.42, 0.16);
  },
  fence(brush, tile): void {
    block(brush, tile, '#a88257', 0.43, 0.01);
    brush.box('#74553a', 0.35, 0.35, 0.3, 0.3, 0.06);
  },
  bars(brush, tile): void {
    block(brush, tile, '#39404a', 0.44, 0.01);
    brush.oval('#39404a', 0.5, 0.5, 0.15);
    brush.oval('#aab4bf', 0.48, 0.48, 0.07);
  },
  counter(brush, tile): void {
    block(brush, tile, '#6d472b', 0.05, 0.12);
    block(brush, tile, '#a9784a', 0.14, 0.08);
    const chance = noise(tile.column, tile.row);
    if (chance > 0.5)
      brush.box(chance > 0.75 ? CREAM : (tile.tint ?? CREAM), 0.32, 0.34, 0.36, 0.3, 0.06);
  },
  cart(brush, tile): void {
    const isFront = tile.beside(0, 1) !== 'cart';
    const isEnd = tile.beside(-1, 0) !== 'cart' || tile.beside(1, 0) !== 'cart';
    if (isFront) {
      brush.box('#6d472b', 0, 0, 1, 0.78);
      brush.box('#a9784a', 0, 0, 1, 0.56);
      ['#e0523c', '#e3bf3a', '#6b9a3f'].forEach((food, index) =>
        brush.oval(food, 0.22 + index * 0.28, 0.38, 0.1),
      );
    }
    if (isFront && isEnd) {
      brush.oval(INK, 0.5, 0.8, 0.24);
      brush.oval(CREAM, 0.5, 0.8, 0.09);
    }
    // The awning, whose scalloped edge hangs over the counter.
    const depth = isFront ? 0.08 : 1;
    [tile.tint ?? colourOfTile('cart', true), CREAM].forEach((stripe, index) => {
      brush.box(stripe, index / 2, 0, 0.5, depth);
      if (isFront) brush.oval(stripe, index / 2 + 0.25, depth, 0.25, 0.14);
    });
  },
  furniture(brush, tile): void {
    const colour = tile.tint ?? '#9a6b45';
    block(brush, tile, mix(colour, INK, 0.45), 0.08, 0.2);
    block(brush, tile, colour, 0.16, 0.14);
    brush.box('#ffffff30', 0.27, 0.27, 0.46, 0.46, 0.1);
  },
  machine(brush, tile): void {
    block(brush, tile, '#46505c', 0.05, 0.12);
    block(brush, tile, '#93a0ab', 0.13, 0.08);
    brush.oval('#39404a', 0.42, 0.52, 0.2);
    brush.oval('#6d7985', 0.42, 0.52, 0.11);
    brush.oval('#f0684f', 0.74, 0.28, 0.06);
  },
  scrap(brush, { column, row }): void {
    ['#6b5344', '#9a6a45', '#7d8792', '#b5532f'].forEach((colour, index) =>
      brush.box(
        colour,
        noise(column + index, row) * 0.45,
        noise(column, row + index) * 0.55,
        0.62 - index * 0.08,
        0.45 - index * 0.05,
        0.06,
      ),
    );
  },
};

/** Paints what stands on a tile and blocks it. A kind that has no picture is a plain block. */
export function paintFixture(brush: Brush, tile: Tile): void {
  if (Object.hasOwn(FIXTURES, tile.kind)) FIXTURES[tile.kind]?.(brush, tile);
  else block(brush, tile, colourOfTile(tile.kind, true), 0.02, 0.1);
}

/** A crown, which overhangs its tile. Some bear apples. */
export function paintTree(brush: Brush, { column, row }: Tile): void {
  const chance = noise(column, row);
  const radius = 0.85 + chance * 0.25;
  const leaf = mix('#3f7a45', '#6b9a3f', noise(row, column));
  const lobes = (colour: string, x: number, y: number, size: number): void => {
    brush.oval(colour, x, y, size * 0.7);
    for (let lobe = 0; lobe < 7; lobe++) {
      const angle = chance * 6 + (lobe * Math.PI * 2) / 7;
      brush.oval(
        colour,
        x + Math.cos(angle) * size * 0.6,
        y + Math.sin(angle) * size * 0.6,
        size * 0.42,
      );
    }
  };
  brush.oval(SHADOW, 0.75, 0.8, radius);
  lobes(mix(leaf, INK, 0.3), 0.5, 0.5, radius);
  lobes(leaf, 0.45, 0.42, radius * 0.86);
  lobes(mix(leaf, '#e4f0a0', 0.22), 0.34, 0.3, radius * 0.48);
  if (chance < 0.55) return;
  for (let apple = 0; apple < 4; apple++)
    brush.oval(
      '#e0523c',
      noise(column + apple, row + 9) * 1.1 - 0.05,
      noise(column + 5, row + apple) * 1.1 - 0.05,
      0.075,
    );
}
