/** Parts of a picture, as SVG, on a grid of 16 by 16 pixels. */
export type Strokes = string;

export const SIDE = 16;

export const rect = (colour: string, x: number, y: number, width = 1, height = 1): Strokes =>
  `<rect fill="${colour}" x="${x}" y="${y}" width="${width}" height="${height}"/>`;

export const fill = (colour: string): Strokes => rect(colour, 0, 0, SIDE, SIDE);

export const times = (count: number, draw: (index: number) => Strokes): Strokes =>
  Array.from({ length: count }, (_, index) => draw(index)).join('');

/** From 0 up to 1, and always the same for the same two integers. */
function noise(a: number, b: number): number {
  let mixed = Math.imul(a, 374_761_393) + Math.imul(b, 668_265_263);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 1_274_126_177);
  return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
}

/** Specks in places that look random. */
export function specks(
  colour: string,
  count: number,
  seed: number,
  width = 1,
  height = 1,
): Strokes {
  const at = (index: number, axis: number): number =>
    Math.floor(noise(index + 1, seed * 2 + axis) * SIDE);
  return times(count, (index) => rect(colour, at(index, 0), at(index, 1), width, height));
}

/** A colour with lighter and darker specks. */
export const rough = (colour: string, seed = 1): Strokes =>
  fill(colour) + specks('#0000000d', 70, seed) + specks('#ffffff10', 50, seed + 50);

export const outline = (colour: string, x = 0, y = 0, width = SIDE, height = SIDE): Strokes =>
  rect(colour, x, y, width) +
  rect(colour, x, y + height - 1, width) +
  rect(colour, x, y + 1, 1, height - 2) +
  rect(colour, x + width - 1, y + 1, 1, height - 2);

/** The joints of courses of bricks, each shifted by half a brick. */
export const courses = (colour: string, width: number, height: number): Strokes =>
  times(
    SIDE / height,
    (row) =>
      rect(colour, 0, row * height + height - 1, SIDE) +
      times(SIDE / width, (column) =>
        rect(colour, column * width + ((row % 2) * width) / 2, row * height, 1, height - 1),
      ),
  );

export const picture = (strokes: Strokes, width = SIDE, height = width): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${strokes}</svg>`;
