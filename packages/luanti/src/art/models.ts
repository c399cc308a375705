import { b3d, type Box, type Limb } from './b3d.ts';

type Span = readonly [from: number, to: number];

const box = (texture: number, x: Span, y: Span, z: Span): Box => ({
  texture,
  from: [x[0], y[0], z[0]],
  to: [x[1], y[1], z[1]],
});
const around = (middle: number, half: number): Span => [middle - half, middle + half];
const SIDES = [-1, 1];

/** Frames 0 to 16 are a stride, of which the first stands still. 18 and 19 sit. */
const swings = (reach: number, seated: number): Limb['frames'] =>
  Array.from({ length: 20 }, (_, frame) =>
    frame <= 16
      ? { angle: reach * Math.sin((frame * Math.PI) / 8), drop: 0 }
      : { angle: seated, drop: 0.34 },
  );

function person(): Uint8Array {
  const [skin, face, hair, shirt, trousers, shoes] = [0, 1, 2, 3, 4, 5];
  const arm = (side: number): Limb => ({
    joint: [side * 0.32, 1.28, 0],
    frames: swings(side * 0.7, 1.1),
    boxes: [
      box(shirt, around(side * 0.32, 0.08), [0.88, 1.35], around(0, 0.09)),
      box(skin, around(side * 0.32, 0.07), [0.72, 0.88], around(0, 0.07)),
    ],
  });
  const leg = (side: number): Limb => ({
    joint: [side * 0.12, 0.72, 0],
    frames: swings(side * -0.6, 1.5),
    boxes: [
      box(trousers, around(side * 0.12, 0.11), [0.1, 0.74], around(0, 0.11)),
      box(shoes, around(side * 0.12, 0.115), [0, 0.1], [-0.12, 0.18]),
    ],
  });
  const trunk = [
    { ...box(skin, around(0, 0.19), [1.36, 1.74], around(0, 0.19)), frontTexture: face },
    box(hair, around(0, 0.21), [1.66, 1.8], around(0, 0.21)),
    box(hair, around(0, 0.21), [1.44, 1.66], [-0.21, -0.02]),
    box(shirt, around(0, 0.24), [0.72, 1.36], around(0, 0.13)),
  ];
  return b3d(
    [],
    [
      { joint: [0, 0, 0], frames: swings(0, 0), boxes: trunk },
      ...SIDES.map(arm),
      ...SIDES.map(leg),
    ],
  );
}

/** It is 1 m long and wide, to be stretched. It has no glass, so that those inside see and are seen. */
function vehicle(): Uint8Array {
  const [paint, dark, lamp, tail] = [0, 1, 2, 3];
  const whole = around(0, 0.48);
  return b3d([
    box(paint, whole, [0.25, 0.85], [0.22, 0.49]),
    box(paint, whole, [0.25, 0.85], [-0.49, -0.32]),
    box(paint, whole, [1.52, 1.6], [-0.34, 0.22]),
    box(dark, around(0, 0.44), [0.22, 0.34], around(0, 0.505)),
    box(dark, around(0, 0.42), [0.34, 0.95], [-0.32, -0.28]),
    ...SIDES.flatMap((side) => [
      box(paint, around(side * 0.45, 0.03), [0.25, 0.85], [-0.32, 0.22]),
      ...[-0.325, 0.205].map((z) =>
        box(paint, around(side * 0.455, 0.02), [0.85, 1.52], around(z, 0.012)),
      ),
      ...[-0.31, 0.31].map((z) =>
        box(dark, around(side * 0.44, 0.07), [0, 0.56], around(z, 0.075)),
      ),
      box(lamp, around(side * 0.33, 0.1), [0.58, 0.74], [0.49, 0.497]),
      box(tail, around(side * 0.33, 0.1), [0.58, 0.74], [-0.497, -0.49]),
    ]),
  ]);
}

const slab = (half: number, y: Span, depth = half): Box =>
  box(0, around(0, half), y, around(0, depth));

/** The shapes of things fit a cube of 1 m. */
export const MODELS: Readonly<Record<string, Uint8Array>> = {
  person: person(),
  vehicle: vehicle(),
  box: b3d([slab(0.5, [0, 1])]),
  sign: b3d([{ ...slab(0.5, around(0, 0.5)), frontTexture: 1 }]),
  round: b3d([slab(0.5, [0.2, 0.8], 0.3), slab(0.3, [0.2, 0.8], 0.5), slab(0.4, [0, 1])]),
  pile: b3d([slab(0.5, [0, 0.2]), slab(0.35, [0.2, 0.4]), slab(0.18, [0.4, 0.55])]),
};
