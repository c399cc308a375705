import { around, b3d, box, swung, type Box, type Frame, type Limb, type Triple } from './b3d.ts';

/** An arm's or a leg's angles, in radians: forwards, and away from the body. */
type Swing = readonly [forwards: number, out?: number];

interface Stance {
  /** The left and the right. */
  readonly arms: readonly [Swing, Swing];
  readonly legs?: readonly [Swing, Swing];
  /** In metres. */
  readonly drop?: number;
  readonly isLying?: boolean;
}

const both = (swing: Swing): [Swing, Swing] => [swing, swing];
const stride = (reach: number): [Swing, Swing] => [[reach], [-reach]];

/**
 * Each is given a wave from -1 to 1. Clip `n` has the frames `20 n` to `20 n + 16`, of which the first
 * stands still. The game's scene/looks.lua lists them in the same order.
 */
const CLIPS: Readonly<Record<string, (wave: number) => Stance>> = {
  walking: (wave) => ({ arms: stride(-0.7 * wave), legs: stride(0.6 * wave) }),
  driving: () => ({ arms: both([1.1]), legs: both([1.5]), drop: 0.34 }),
  cuffed: (wave) => ({ arms: both([-0.55, -0.45]), legs: stride(0.4 * wave) }),
  'hands-up': (wave) => ({ arms: both([3, 0.3]), legs: stride(0.6 * wave) }),
  striking: (wave) => ({ arms: [[0.6], [1.55, -0.15]], legs: stride(0.6 * wave) }),
  waving: (wave) => ({ arms: [[0], [2.9, 0.5 + 0.35 * wave]] }),
  dancing: (wave) => ({
    arms: [
      [1.7 + 1.2 * wave, 0.5],
      [1.7 - 1.2 * wave, 0.5],
    ],
    legs: [
      [0.3 * wave, 0.15],
      [-0.3 * wave, 0.15],
    ],
    drop: 0.06 * Math.abs(wave),
  }),
  sitting: () => ({ arms: both([-0.4, 0.2]), legs: both([1.5, 0.15]), drop: 0.6 }),
  lying: () => ({ arms: both([0, 0.5]), legs: both([0, 0.15]), isLying: true }),
};
const STANCES = Object.values(CLIPS).flatMap((clip) =>
  Array.from({ length: 20 }, (_, frame) => clip(Math.sin((Math.min(frame, 16) * Math.PI) / 8))),
);

/** The order of an object's textures. A part that is not worn gets a clear one. */
const [SKIN, FACE, HAIR, TOP, BOTTOM, SHOES, LONG_HAIR, BUN, HAT, VEST, MASK, CUFFS, HELD] = [
  0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12,
];
const ARM_METRES = 0.5;

function frameOf([x, y]: Triple, [forwards, out = 0]: Swing, stance: Stance): Frame {
  const { drop = 0, isLying } = stance;
  const roll = -Math.sign(x) * out;
  return isLying
    ? { at: [x, 0.2, 0.9 - y], pitch: forwards + Math.PI / 2, roll }
    : { at: [x, y - drop, 0], pitch: forwards, roll };
}

const limb = (joint: Triple, swingOf: (stance: Stance) => Swing, boxes: Box[]): Limb => ({
  joint,
  boxes,
  frames: STANCES.map((stance) => frameOf(joint, swingOf(stance), stance)),
});

function arm(hand: 0 | 1): Limb {
  const x = hand ? 0.32 : -0.32;
  return limb([x, 1.28, 0], ({ arms }) => arms[hand], [
    box(TOP, around(x, 0.08), [0.88, 1.35], around(0, 0.09)),
    box(SKIN, around(x, 0.07), [0.72, 0.88], around(0, 0.07)),
    box(CUFFS, around(x, 0.095), [0.82, 0.89], around(0, 0.105)),
  ]);
}

function leg(foot: 0 | 1): Limb {
  const x = foot ? 0.12 : -0.12;
  return limb([x, 0.72, 0], ({ legs }) => legs?.[foot] ?? [0], [
    box(BOTTOM, around(x, 0.11), [0.1, 0.74], around(0, 0.11)),
    box(SHOES, around(x, 0.115), [0, 0.1], [-0.12, 0.18]),
  ]);
}

/** It goes with the right hand and stays level. It is at a slant, so that it is seen from the front too. */
function held({ frames }: Limb): Limb {
  return {
    joint: [0, 0, 0],
    boxes: [{ ...box(HELD, [0.14, -0.16], [-0.2, 0.28], [0, 0.4]), isCard: true }],
    frames: frames.map((frame) => ({ at: swung(frame, ARM_METRES), pitch: 0, roll: 0 })),
  };
}

/** The model of a person, with every part that a `Look` can have. */
export function person(): Uint8Array {
  const head = around(0, 0.21);
  const trunk = limb([0, 0, 0], () => [0], [
    { ...box(SKIN, around(0, 0.19), [1.36, 1.74], around(0, 0.19)), frontTexture: FACE },
    box(HAIR, head, [1.66, 1.8], head),
    box(HAIR, head, [1.44, 1.66], [-0.21, -0.02]),
    box(LONG_HAIR, around(0, 0.225), [1.3, 1.7], [-0.225, 0.08]),
    box(LONG_HAIR, around(0, 0.2), [1.08, 1.3], [-0.225, -0.12]),
    box(BUN, around(0, 0.1), [1.66, 1.86], [-0.36, -0.16]),
    box(HAT, around(0, 0.235), [1.69, 1.89], around(0, 0.235)),
    box(HAT, around(0, 0.22), [1.68, 1.72], [0.2, 0.38]),
    box(MASK, around(0, 0.2), [1.35, 1.52], around(0, 0.2)),
    box(TOP, around(0, 0.24), [0.72, 1.36], around(0, 0.13)),
    box(VEST, around(0, 0.25), [0.82, 1.3], around(0, 0.165)),
  ]);
  return b3d([], [trunk, arm(0), arm(1), leg(0), leg(1), held(arm(1))]);
}
