import { defineMessage, phrase, type Phrase, type Text } from '@applejack/core';
import type { DualityOutcome } from './contract.ts';

export const Title = phrase('duality.title', 'Duality');
export const Hope = phrase('duality.hope', 'Hope');
export const Fear = phrase('duality.fear', 'Fear');
export const Stress = phrase('duality.stress', 'Stress');
export const Difficulty = phrase('duality.difficulty', 'Difficulty');
export const Modifier = phrase('duality.modifier', 'Modifier');
export const Edge = phrase('duality.edge', 'Edge');
export const Reaction = phrase('duality.reaction', 'Reaction');
export const Participant = phrase('duality.participant', 'Participant');
export const Roll = phrase('duality.roll', 'Roll');
export const SpendHope = phrase('duality.spend-hope', 'Spend a Hope');
export const SpendFear = phrase('duality.spend-fear', 'Spend a Fear');
export const MarkStress = phrase('duality.mark-stress', 'Mark a Stress');

export const EDGES = {
  none: phrase('duality.no-edge', 'None'),
  advantage: phrase('duality.advantage', 'Advantage'),
  disadvantage: phrase('duality.disadvantage', 'Disadvantage'),
};

export const OUTCOMES: Record<DualityOutcome, Phrase> = {
  'critical-success': phrase('duality.critical-success', 'a critical success'),
  'success-with-hope': phrase('duality.success-with-hope', 'a success with Hope'),
  'success-with-fear': phrase('duality.success-with-fear', 'a success with Fear'),
  'failure-with-hope': phrase('duality.failure-with-hope', 'a failure with Hope'),
  'failure-with-fear': phrase('duality.failure-with-fear', 'a failure with Fear'),
  success: phrase('duality.success', 'a success'),
  failure: phrase('duality.failure', 'a failure'),
};

export const Summary = defineMessage<{
  hope: number;
  fear: number;
  added: string;
  total: number;
  difficulty: number;
  outcome: Phrase;
}>(
  'duality.summary',
  'Hope {hope} + Fear {fear}{added} = {total} against {difficulty}: {outcome}.',
);

export const NoSession = defineMessage(
  'duality.no-session',
  'You are in no session of a Duality campaign.',
);
export const SeveralSessions = defineMessage(
  'duality.several-sessions',
  'You are in several Duality sessions. Roll from the panel of the one that you mean.',
);

export const LastRoll = defineMessage<{ name: string; summary: Text }>(
  'duality.last-roll',
  '{name} rolled {summary}',
);
export const NoneLeft = defineMessage<{ track: Text }>(
  'duality.none-left',
  'There is no {track} to spend.',
);
export const FullyStressed = defineMessage(
  'duality.fully-stressed',
  'You can mark no more Stress.',
);
