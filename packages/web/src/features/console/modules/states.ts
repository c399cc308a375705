import type { Part } from '@applejack/console/contract';
import { say } from '../words.ts';

type Status = Pick<Part, 'state' | 'reason' | 'isOffByChoice'>;

export function stateName({ state, reason }: Status): string {
  if (state === 'Loaded') return reason === null ? say('Loaded') : say('Last good version');
  return state === 'Failed' ? say('Failed') : say('Disabled');
}

/** The class that colours a state. */
export function toneOf({ state, reason, isOffByChoice }: Status): string {
  if (state === 'Loaded') return reason === null ? 'good' : 'wary';
  return isOffByChoice ? 'idle' : 'bad';
}
