import { defineMessage } from '@applejack/core';

export const Unreadable = defineMessage<{ notation: string }>(
  'mechanics.unreadable',
  '"{notation}" is not dice notation. Try 2d6+1, 4d6kh3, d20, d% or 3d6!.',
);
export const TooLong = defineMessage<{ max: number }>(
  'mechanics.too-long',
  'Dice notation is {max} characters at most.',
);
export const DiceCount = defineMessage<{ max: number }>(
  'mechanics.dice-count',
  'A roll has from 1 to {max} dice.',
);
export const SideCount = defineMessage<{ max: number }>(
  'mechanics.side-count',
  'A die has from 1 to {max, number} sides.',
);
export const NumberTooLarge = defineMessage<{ max: number }>(
  'mechanics.number-too-large',
  'A number in a roll is {max, number} at most.',
);
export const KeepCount = defineMessage<{ count: number }>(
  'mechanics.keep-count',
  'Keep at least one die, and no more than the {count} that you roll.',
);
export const EndlessExplosion = defineMessage(
  'mechanics.endless-explosion',
  'A die with one side cannot explode, since it would never stop.',
);
export const Ambiguous = defineMessage<{ multiply: string; explode: string }>(
  'mechanics.ambiguous',
  'That x could mean two things. Write {multiply} to multiply, or {explode} to explode.',
);
