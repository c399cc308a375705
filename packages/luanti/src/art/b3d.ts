type Triple = readonly [x: number, y: number, z: number];

/** In metres. A model stands on the origin, and faces along z. */
export interface Box {
  readonly from: Triple;
  readonly to: Triple;
  /** Which of an object's textures it has. */
  readonly texture: number;
  readonly frontTexture?: number;
}

/** Boxes that swing together, forwards and back. */
export interface Limb {
  readonly boxes: readonly Box[];
  readonly joint: Triple;
  /** For each frame, its angle in radians, and how far it has sunk. */
  readonly frames: readonly { readonly angle: number; readonly drop: number }[];
}

const UNITS_PER_METRE = 10;
/** Each is a normal, and its corners clockwise from the top left. Bits 0 to 2 of a corner pick `to` for x, y and z. */
const FACES: readonly (readonly [Triple, readonly number[]])[] = [
  [
    [0, 0, 1],
    [7, 6, 4, 5],
  ],
  [
    [0, 0, -1],
    [2, 3, 1, 0],
  ],
  [
    [1, 0, 0],
    [3, 7, 5, 1],
  ],
  [
    [-1, 0, 0],
    [6, 2, 0, 4],
  ],
  [
    [0, 1, 0],
    [6, 7, 3, 2],
  ],
  [
    [0, -1, 0],
    [0, 1, 5, 4],
  ],
];

function pack(write: 'writeInt32LE' | 'writeFloatLE', values: readonly number[]): Buffer {
  const bytes = Buffer.alloc(values.length * 4);
  values.forEach((value, index) => bytes[write](value, index * 4));
  return bytes;
}
const ints = (...values: number[]): Buffer => pack('writeInt32LE', values);
const floats = (...values: number[]): Buffer => pack('writeFloatLE', values);
const inUnits = (metres: readonly number[]): number[] =>
  metres.map((each) => each * UNITS_PER_METRE);

function chunk(tag: string, ...parts: Buffer[]): Buffer {
  const body = Buffer.concat(parts);
  return Buffer.concat([Buffer.from(tag), ints(body.length), body]);
}

const node = (name: string, at: Triple, ...parts: Buffer[]): Buffer =>
  chunk('NODE', Buffer.from(`${name}\0`), floats(...inUnits(at), 1, 1, 1, 1, 0, 0, 0), ...parts);

function verticesOf({ from, to }: Box): Buffer[] {
  return FACES.flatMap(([normal, corners]) =>
    corners.map((corner, index) => {
      const at = from.map((low, axis) => ((corner >> axis) & 1 ? (to[axis] ?? low) : low));
      return floats(...inUnits(at), ...normal, Number(index === 1 || index === 2), index >> 1);
    }),
  );
}

/** A model in Blitz3D's format, which is the one with bones that every version of Luanti reads. */
export function b3d(still: readonly Box[], limbs: readonly Limb[] = []): Uint8Array {
  const vertices: Buffer[] = [];
  const triangles: number[][] = [];

  /** Returns the numbers of the new vertices. */
  function add(box: Box): number[] {
    const first = vertices.length;
    const added = verticesOf(box);
    vertices.push(...added);
    FACES.forEach((_, face) => {
      const texture = face === 0 ? (box.frontTexture ?? box.texture) : box.texture;
      (triangles[texture] ??= []).push(...[0, 1, 2, 0, 2, 3].map((at) => first + face * 4 + at));
    });
    return added.map((_, index) => first + index);
  }

  for (const box of still) add(box);
  const bones = limbs.map(({ boxes, joint, frames }, index) => {
    const [x, y, z] = joint;
    const weights = boxes.flatMap(add).flatMap((vertex) => [ints(vertex), floats(1)]);
    const keys = frames.flatMap(({ angle, drop }, frame) => [
      ints(frame + 1),
      floats(...inUnits([x, y - drop, z]), 1, 1, 1, Math.cos(angle / 2), Math.sin(angle / 2), 0, 0),
    ]);
    return node(`limb${index}`, joint, chunk('BONE', ...weights), chunk('KEYS', ints(7), ...keys));
  });
  const mesh = chunk(
    'MESH',
    ints(-1),
    chunk('VRTS', ints(1, 1, 2), ...vertices),
    ...triangles.map((corners) => chunk('TRIS', ints(-1, ...corners))),
  );
  const animation = chunk('ANIM', ints(0, limbs[0]?.frames.length ?? 1), floats(30));
  return chunk('BB3D', ints(1), node('root', [0, 0, 0], mesh, animation, ...bones));
}
