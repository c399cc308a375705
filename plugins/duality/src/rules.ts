import {
  defineRuleSystem,
  type RollField,
  type RollResult,
  type RuleSystem,
} from '@applejack/campaigns';
import { check, type RandomSource } from '@applejack/mechanics';
import { DUALITY, DualityInput, type DualityOutcome } from './contract.ts';
import {
  Difficulty,
  EDGES,
  Edge,
  Fear,
  Hope,
  Modifier,
  OUTCOMES,
  Reaction,
  Stress,
  Summary,
  Title,
} from './messages.ts';
import type { Settings } from './settings.ts';

const EDGE_SIGNS = { none: 0, advantage: 1, disadvantage: -1 };

export const FIELDS: readonly RollField[] = [
  { name: 'difficulty', label: Difficulty, kind: 'number', initial: 12, min: 1, max: 100 },
  { name: 'modifier', label: Modifier, kind: 'number', initial: 0, min: -100, max: 100 },
  {
    name: 'edge',
    label: Edge,
    kind: 'select',
    initial: 'none',
    options: Object.entries(EDGES).map(([value, label]) => ({ value, label })),
  },
  { name: 'isReaction', label: Reaction, kind: 'checkbox', initial: false },
];

function outcomeOf(
  hope: number,
  fear: number,
  isMet: boolean,
  isReaction: boolean,
): DualityOutcome {
  if (hope === fear) return 'critical-success';
  const result = isMet ? 'success' : 'failure';
  return isReaction ? result : `${result}-with-${hope > fear ? 'hope' : 'fear'}`;
}

function changesOf(hope: number, fear: number): RollResult['changes'] {
  if (hope === fear) return { participant: { hope: 1, stress: -1 } };
  return hope > fear ? { participant: { hope: 1 } } : { campaign: { fear: 1 } };
}

/** Draws the Hope die, then the Fear die, then any d6. */
export function rollDuality(input: DualityInput, random: RandomSource): RollResult {
  const { difficulty, modifier, edge, isReaction } = input;
  const [hope, fear] = [random.int(1, 12), random.int(1, 12)];
  const d6 = edge === 'none' ? 0 : random.int(1, 6);
  const extras = [EDGE_SIGNS[edge] * d6, modifier].filter((extra) => extra !== 0);
  const total = extras.reduce((sum, extra) => sum + extra, hope + fear);
  const isMet = check(total, difficulty).isSuccess;
  const outcome = outcomeOf(hope, fear, isMet, isReaction);
  const added = extras.map((extra) => ` ${extra < 0 ? '-' : '+'} ${Math.abs(extra)}`).join('');
  return {
    total,
    difficulty,
    isSuccess: isMet || hope === fear,
    outcome,
    summary: Summary({ hope, fear, added, total, difficulty, outcome: OUTCOMES[outcome] }),
    dice: [
      { label: Hope, sides: 12, value: hope, isKept: true },
      { label: Fear, sides: 12, value: fear, isKept: true },
      ...(d6 ? [{ label: EDGES[edge], sides: 6, value: d6, isKept: true }] : []),
    ],
    changes: isReaction ? {} : changesOf(hope, fear),
  };
}

export function dualitySystem({ startingHope, maxHope, maxStress, maxFear }: Settings): RuleSystem {
  return defineRuleSystem({
    name: DUALITY,
    label: Title,
    input: DualityInput,
    fields: FIELDS,
    participantTracks: [
      { name: 'hope', label: Hope, start: startingHope, max: maxHope, holderMay: ['lower'] },
      { name: 'stress', label: Stress, start: 0, max: maxStress, holderMay: ['raise'] },
    ],
    campaignTracks: [{ name: 'fear', label: Fear, start: 0, max: maxFear }],
    // A game master who rolls as themself must not earn their own Fear.
    roll: ({ input, random, participant }) =>
      rollDuality({ ...input, isReaction: input.isReaction || !participant }, random),
  });
}
