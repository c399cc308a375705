import { around, b3d, box, type Box } from './b3d.ts';
import { person } from './person.ts';

const SIDES = [-1, 1];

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

const slab = (half: number, y: readonly [number, number], depth = half): Box =>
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
