import { defineMessage, phrase } from '@applejack/core';
import { describeRoll, rollD20Check } from '@applejack/mechanics';
import { z } from 'zod';
import { defineRuleSystem } from '../rule-systems.ts';

const DIFFICULTY = { min: 1, max: 100, initial: 10 };
const MODIFIER = { min: -100, max: 100, initial: 0 };

const Die = phrase('campaigns.d20.die', 'd20');
const Summary = defineMessage<{
  working: string;
  total: number;
  difficulty: number;
  outcome: string;
}>(
  'campaigns.d20.summary',
  '{working} = {total} against {difficulty}: {outcome, select, success {a success} other {a failure}}.',
);

/** A d20 and a modifier, against a difficulty. */
export const D20 = defineRuleSystem({
  name: 'd20',
  label: phrase('campaigns.d20.label', 'd20 check'),
  input: z.strictObject({
    difficulty: z.int().min(DIFFICULTY.min).max(DIFFICULTY.max),
    modifier: z.int().min(MODIFIER.min).max(MODIFIER.max).default(0),
    edge: z.enum(['none', 'advantage', 'disadvantage']).default('none'),
  }),
  fields: [
    {
      name: 'difficulty',
      label: phrase('campaigns.d20.difficulty', 'Difficulty'),
      kind: 'number',
      ...DIFFICULTY,
    },
    {
      name: 'modifier',
      label: phrase('campaigns.d20.modifier', 'Modifier'),
      kind: 'number',
      ...MODIFIER,
    },
    {
      name: 'edge',
      label: phrase('campaigns.d20.edge', 'Edge'),
      kind: 'select',
      initial: 'none',
      options: [
        { value: 'none', label: phrase('campaigns.d20.none', 'None') },
        { value: 'advantage', label: phrase('campaigns.d20.advantage', 'Advantage') },
        { value: 'disadvantage', label: phrase('campaigns.d20.disadvantage', 'Disadvantage') },
      ],
    },
  ],
  roll({ input, random }) {
    const { roll, total, difficulty, isSuccess } = rollD20Check(input, random);
    const outcome = isSuccess ? 'success' : 'failure';
    const label = Die;
    return {
      total,
      difficulty,
      isSuccess,
      outcome,
      summary: Summary({ working: describeRoll(roll), total, difficulty, outcome }),
      dice: roll.terms.flatMap(({ dice }) =>
        dice.map(({ value, isKept }) => ({ label, sides: 20, value, isKept })),
      ),
    };
  },
});
