/** The colour of each kind of ground. A map may name others, which `colourOfTile` also answers for. */
const TILE_COLOURS: Readonly<Record<string, string>> = {
  grass: '#7fa85c',
  flowers: '#7fa85c',
  tree: '#4b7d47',
  hedge: '#47753f',
  fence: '#9a7650',
  road: '#4c515c',
  'road-line': '#4c515c',
  crossing: '#4c515c',
  pavement: '#b9b5aa',
  paving: '#d6c5a3',
  path: '#c9ab7a',
  sand: '#e3d09a',
  soil: '#82603f',
  crop: '#82603f',
  floor: '#c99f6c',
  tiles: '#e0ded2',
  concrete: '#9c9d9b',
  water: '#58a3c7',
  wall: '#454050',
  counter: '#8d5f3a',
  cart: '#d9534a',
  furniture: '#a5584c',
  machine: '#76838f',
  bars: '#39404a',
  scrap: '#86644e',
};

export const INK = '#22242e';
export const CREAM = '#f6f0df';
export const GOLD = '#f2b544';
export const SHADOW = '#1a1c2c40';

/** A well-mixed number from 0 up to 1 that is always the same for the same two integers. */
export function noise(x: number, y: number): number {
  let mixed = Math.imul(x, 374_761_393) + Math.imul(y, 668_265_263);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 1_274_126_177);
  return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
}

/** One of the colours, always the same for the same text and salt. */
export function pick(colours: readonly string[], text: string, salt = 0): string {
  let hash = 7;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash, 31) + text.charCodeAt(index);
  return colours[Math.floor(noise(hash, salt) * colours.length)] ?? CREAM;
}

export function colourOfTile(kind: string, isWall: boolean): string {
  if (Object.hasOwn(TILE_COLOURS, kind)) return TILE_COLOURS[kind] ?? INK;
  return isWall ? '#5a5566' : pick(['#a9ad8c', '#b7a88f', '#9fb0a6'], kind);
}

/** Blends two `#rrggbb` colours. A share of 0 gives the first. */
export function mix(from: string, to: string, share: number): string {
  const channel = (at: number): string => {
    const [a, b] = [parseInt(from.slice(at, at + 2), 16), parseInt(to.slice(at, at + 2), 16)];
    return Math.round(a + (b - a) * share)
      .toString(16)
      .padStart(2, '0');
  };
  return `#${channel(1)}${channel(3)}${channel(5)}`;
}
