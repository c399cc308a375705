export type Triple = readonly [x: number, y: number, z: number];
type Span = readonly [from: number, to: number];

/** In metres. A model stands on the origin, and faces along z. */
export interface Box {
  readonly from: Triple;
  readonly to: Triple;
  /** Which of an object's textures it has. */
  readonly texture: number;
  readonly frontTexture?: number;
  /** It is only an upright picture from `from` to `to`, which is seen from both sides. */
  readonly isCard?: boolean;
}

export const box = (texture: number, x: Span, y: Span, z: Span): Box => ({
  texture,
  from: [x[0], y[0], z[0]],
  to: [x[1], y[1], z[1]],
});
export const around = (middle: number, half: number): Span => [middle - half, middle + half];

/** Where a limb's joint is. A limb that hangs from it is rolled to the left, then pitched forwards, in radians. */
export interface Frame {
  readonly at: Triple;
  readonly pitch: number;
  readonly roll: number;
}

/** Where the point is that hung so many metres under the joint. */
export function swung({ at: [x, y, z], pitch, roll }: Frame, metres: number): Triple {
  const down = metres * Math.cos(roll);
  return [x - metres * Math.sin(roll), y - down * Math.cos(pitch), z + down * Math.sin(pitch)];
}

function quaternionOf({ pitch, roll }: Frame): number[] {
  const aboutX = [Math.cos(pitch / 2), Math.sin(pitch / 2)];
  return [
    ...aboutX.map((part) => part * Math.cos(roll / 2)),
    ...aboutX.toReversed().map((part) => part * Math.sin(roll / 2)),
  ];
}

/** Boxes that move together. */
export interface Limb {
  readonly boxes: readonly Box[];
  readonly joint: Triple;
  readonly frames: readonly Frame[];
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

/** Its normal is up, so that it is lit alike from both sides. */
const CARD: typeof FACES = [
  [
    [0, 1, 0],
    [2, 7, 5, 0],
  ],
];
const facesOf = ({ isCard }: Box): typeof FACES => (isCard ? CARD : FACES);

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

function verticesOf(box: Box): Buffer[] {
  const { from, to } = box;
  return facesOf(box).flatMap(([normal, corners]) =>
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
    const corners = [0, 1, 2, 0, 2, 3];
    if (box.isCard) corners.push(...corners.toReversed());
    facesOf(box).forEach((_, face) => {
      const texture = face === 0 ? (box.frontTexture ?? box.texture) : box.texture;
      (triangles[texture] ??= []).push(...corners.map((at) => first + face * 4 + at));
    });
    return added.map((_, index) => first + index);
  }

  for (const box of still) add(box);
  const bones = limbs.map(({ boxes, joint, frames }, index) => {
    const weights = boxes.flatMap(add).flatMap((vertex) => [ints(vertex), floats(1)]);
    const keys = frames.flatMap((frame, number) => [
      ints(number + 1),
      floats(...inUnits(frame.at), 1, 1, 1, ...quaternionOf(frame)),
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
