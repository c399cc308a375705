import type { Part } from '@applejack/console/contract';
import { t } from '../../../kit/language.ts';

type Status = Pick<Part, 'state' | 'reason' | 'isOffByChoice'>;

export function stateName({ state, reason }: Status): string {
  if (state === 'Loaded') return reason === null ? t('Loaded') : t('Last good version');
  return state === 'Failed' ? t('Failed') : t('Disabled');
}

/** The class that colours a state. */
export function toneOf({ state, reason, isOffByChoice }: Status): string {
  if (state === 'Loaded') return reason === null ? 'good' : 'wary';
  return isOffByChoice ? 'idle' : 'bad';
}
