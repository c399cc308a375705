import { SIDE, courses, fill, outline, picture, rect, rough, specks, times } from './pixels.ts';
import type { Strokes } from './pixels.ts';

const [ROAD, PAINT, WOOD, FRAME, SOIL] = ['#4c515c', '#e9e6da', '#8d5f3a', '#f6f0df', '#82603f'];
const GOODS = ['#d9534a', '#e3bf3a', '#4fae62', '#3f8fdb', '#eae4d4', '#e58a35', '#9a5bd0'];
const BLOSSOMS = ['#e0503c', '#f6f0df', '#b07fe0'];

const planks = (colour: string): Strokes =>
  fill(colour) + specks('#00000012', 22, 3, 4) + courses('#00000030', 16, 4);
const leaves = (colour: string): Strokes =>
  fill(colour) + specks('#00000026', 34, 4, 2) + specks('#d8f0a030', 26, 5, 2);
const stalks = (colour: string, tall: number): Strokes =>
  times(5, (index) => rect(colour, 1 + index * 3, SIDE - tall + ((index * 2) % 3), 1, tall));
const blossom = (colour: string, x: number, y: number): Strokes =>
  rect(colour, x - 1, y, 3) + rect(colour, x, y - 1, 1, 3) + rect('#e3bf3a', x, y);
const sash = outline(FRAME) + rect(FRAME, 7, 0, 1, SIDE) + rect(FRAME, 0, 14, SIDE, 2);
const glint = rect('#ffffff50', 3, 3, 1, 4) + rect('#ffffff50', 4, 2, 2);
const door = fill(WOOD) + specks('#00000012', 20, 6, 1, 4) + rect('#00000040', 0, 0, 1, SIDE);

const GROUND = {
  grass: rough('#7fa85c') + specks('#6c9a4e', 14, 7, 1, 2),
  road: rough(ROAD),
  road_line_x: rough(ROAD) + rect(PAINT, 0, 1, SIDE, 2),
  road_line_z: rough(ROAD) + rect(PAINT, 1, 0, 2, SIDE),
  crossing_x: rough(ROAD) + rect(PAINT, 4, 0, 8, SIDE),
  crossing_z: rough(ROAD) + rect(PAINT, 0, 4, SIDE, 8),
  pavement: rough('#b9b5aa') + courses('#00000022', 16, 16),
  paving: rough('#d6c5a3') + courses('#00000020', 8, 8),
  path: rough('#c9ab7a') + specks('#a88c60', 8, 8),
  sand: rough('#e3d09a'),
  soil: rough(SOIL) + times(4, (row) => rect('#0000001c', 0, row * 4, SIDE)),
  floor: planks('#c99f6c'),
  tiles: fill('#e6e4d9') + rect('#cfd3cc', 0, 0, 8, 8) + rect('#cfd3cc', 8, 8, 8, 8),
  concrete: rough('#9c9d9b'),
  water: fill('#4f9fc4') + specks('#7cc0dd', 7, 9, 4) + specks('#468fb6', 7, 10, 4),
};

/** Those that are grey or white take a colour from a palette. */
const BUILDINGS = {
  plaster: fill('#ffffff') + specks('#00000006', 60, 2),
  brick: rough('#d2c9c4') + courses('#f4f1ec', 8, 4),
  stone: rough('#9a978f') + courses('#00000038', 8, 4),
  roof: rough('#f0f0f0') + courses('#00000034', 4, 4),
  ceiling: fill('#e9e5d8') + outline('#0000000c'),
  window: sash + glint,
  blind_window: fill('#54708a') + sash + glint,
  door_lower: door + outline('#00000038', 3, 3, 11, 10) + rect('#f2b544', 12, 0, 2, 2),
  door_upper: door + rect('#a9cfe0', 4, 4, 9, 8) + outline('#00000038', 3, 3, 11, 10),
};

const FIXTURES = {
  wood: planks('#9a7650'),
  trunk: fill('#6d4a30') + specks('#00000028', 24, 11, 1, 5),
  leaves: leaves('#4f8a47'),
  hedge: leaves('#47753f'),
  tuft: stalks('#6c9a4e', 5),
  crop: stalks('#a9b04a', 12) + times(5, (at) => rect('#e3bf3a', at * 3, 2 + ((at * 2) % 3), 2, 4)),
  flowers:
    stalks('#4f8a47', 6) +
    times(3, (at) => blossom(BLOSSOMS[at] ?? PAINT, 1 + at * 6, 9 + ((at * 4) % 3))),
  counter: fill(WOOD) + outline('#00000030', 2, 5, 12, 9) + rect('#e3d6b8', 0, 0, SIDE, 3),
  worktop: rough('#e3d6b8'),
  shelves:
    fill('#4a3322') +
    times(8, (at) =>
      rect(GOODS[at % 7] ?? PAINT, 2 + (at % 4) * 3, (at < 4 ? 2 : 10) + (at % 2), 2, 5),
    ) +
    rect(WOOD, 0, 7, SIDE) +
    outline(WOOD),
  metal: rough('#76838f') + outline('#00000030'),
  machine:
    rough('#76838f') +
    outline('#00000030') +
    rect('#2b323b', 3, 7, 10, 6) +
    times(3, (at) => rect(GOODS[at] ?? PAINT, 3 + at * 4, 3, 2, 2)),
  iron: rough('#39404a'),
  scrap: rough('#86644e') + specks('#5d6770', 9, 12, 4, 3) + specks('#a8552f', 8, 13, 3, 2),
  crate: planks('#b08a58') + outline('#6d4a30') + outline('#8d6a42', 1, 1, 14, 14),
  awning: fill(FRAME) + rect('#d9534a', 0, 0, 4, SIDE) + rect('#d9534a', 8, 0, 4, SIDE),
};

const FACE =
  times(
    2,
    (side) => rect('#ffffff', 3 + side * 6, 7, 4, 2) + rect('#22242e', 5 + side * 4, 7, 2, 2),
  ) +
  times(2, (side) => rect('#00000050', 3 + side * 6, 5, 4)) +
  rect('#00000018', 7, 9, 2, 2) +
  rect('#7a3b32b0', 6, 12, 4);

const WHITE = '#ffffff';
const SHORT_HAIR = rect(WHITE, 4, 2, 8, 3) + rect(WHITE, 3, 3, 1, 5) + rect(WHITE, 12, 3, 1, 5);

/** The layers of a head and shoulders. */
const PORTRAIT = {
  portrait_top: rect(WHITE, 3, 12, 10) + rect(WHITE, 2, 13, 12, 3),
  portrait_skin: rect(WHITE, 4, 3, 8, 8) + rect('#e4e4e4', 6, 11, 4, 2),
  portrait_face:
    rect('#22242e', 6, 6, 1, 2) + rect('#22242e', 9, 6, 1, 2) + rect('#7a3b32b0', 7, 9, 2),
  portrait_short: SHORT_HAIR,
  portrait_long: SHORT_HAIR + rect(WHITE, 2, 5, 2, 9) + rect(WHITE, 12, 5, 2, 9),
  portrait_bun: SHORT_HAIR + rect(WHITE, 6, 0, 4, 2),
};

/** Entry `(hue * 3 + saturation) * 3 + lightness` has one of 24 hues, and these levels in per cent. */
function palette(saturations: readonly number[], lightnesses: readonly number[]): string {
  const colours = Array.from({ length: 24 }).flatMap((_, hue) =>
    saturations.flatMap((saturation) =>
      lightnesses.map((lightness) => `hsl(${hue * 15},${saturation}%,${lightness}%)`),
    ),
  );
  return picture(
    colours.map((colour, at) => rect(colour, at % SIDE, Math.floor(at / SIDE))).join(''),
  );
}

const TILES = {
  ...GROUND,
  ...BUILDINGS,
  ...FIXTURES,
  ...PORTRAIT,
  face: FACE,
  fringe:
    rect('#ffffff', 0, 0, SIDE, 4) + rect('#ffffff', 0, 4, 1, 5) + rect('#ffffff', 15, 4, 1, 5),
  cloth: rough('#ffffff'),
  clear: '',
};

/** Every texture of the game, as SVG. */
export const TEXTURES: Readonly<Record<string, string>> = {
  ...Object.fromEntries(Object.entries(TILES).map(([name, strokes]) => [name, picture(strokes)])),
  paint: picture(
    rect('#ffffff', 0, 0, 64, 64) +
      outline('#00000048', 0, 0, 64, 64) +
      rect('#00000014', 0, 40, 64, 24),
    64,
  ),
  white: picture(fill('#ffffff'), 1),
  pin: picture('<path fill="#ffffff" stroke="#202020" d="M2 3h12l-6 11z"/>'),
  rounded: picture('<rect fill="#ffffff" width="16" height="16" rx="6"/>'),
  palette: palette([10, 35, 55], [50, 58, 66]),
  pale_palette: palette([15, 55, 80], [86, 88, 90]),
};
