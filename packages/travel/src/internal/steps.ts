import type { Journey } from '../ports.ts';
import type { Stamp } from './tables.ts';

/** What one world has of one character. */
export interface Local {
  readonly world: string;
  readonly place: 'here' | 'away' | 'none';
  readonly stamp: Stamp | undefined;
}

/** What a world does next about a character. `post` has the stamp to post, and the rest have the register's journey. */
export type Step =
  | { readonly kind: 'post'; readonly stamp: Stamp }
  | {
      readonly kind:
        | 'call-off'
        | 'too-late'
        | 'claim'
        | 'land'
        | 'confirm'
        | 'give-way'
        | 'forget'
        | 'keep-twin';
      readonly journey: Journey;
    };

/** Whether this world's character only shares the traveller's id, since one world began as a copy of another. */
export function isTwin({ world, place, stamp }: Local, { home }: Journey): boolean {
  return stamp ? stamp.journey.home !== home : place === 'here' && home !== world;
}

/** Whether this world's own commit for that very journey has put the character in. */
export function hasLanded({ world, stamp }: Local, { id, number }: Journey): boolean {
  const own = stamp?.journey;
  return own?.id === id && own.number === number && own.holder === world;
}

/**
 * The whole protocol. It looks only at the world's state and the register's, and never at how they
 * came about, so a crash, a lost answer and a restore all resume by asking it again.
 */
export function nextStep(local: Local, journey: Journey | undefined): Step | undefined {
  const { world, place, stamp } = local;
  if (journey && stamp && isTwin(local, journey)) return { kind: 'keep-twin', journey };
  if (stamp && stamp.journey.number > (journey?.number ?? 0)) {
    // A backup may have been restored under another world's name.
    const holder = place === 'here' ? world : stamp.journey.holder;
    return { kind: 'post', stamp: { ...stamp, journey: { ...stamp.journey, holder } } };
  }
  if (!journey) return undefined;
  const { holder, state } = journey;

  if (holder === world) {
    if (state === 'deleted' && place === 'none') return stamp && { kind: 'forget', journey };
    if (!hasLanded(local, journey))
      return { kind: state === 'waiting' ? 'claim' : 'land', journey };
    return state === (place === 'none' ? 'deleted' : 'landed')
      ? undefined
      : { kind: 'confirm', journey };
  }

  if (isTwin(local, journey)) return undefined;
  if (place === 'here') return { kind: 'give-way', journey };
  if (state === 'deleted')
    return (stamp ?? place === 'away') ? { kind: 'forget', journey } : undefined;
  if (!stamp?.isCalledOff) return undefined;
  const isWaiting = state === 'waiting' && stamp.journey.id === journey.id;
  return { kind: isWaiting ? 'call-off' : 'too-late', journey };
}

/** The journey, bound for the world that it left. Only that world can land it, and it cannot refuse. */
export function turnedBack(journey: Journey, refusal: NonNullable<Journey['refusal']>): Journey {
  return {
    ...journey,
    number: journey.number + 1,
    holder: journey.from,
    state: 'landing',
    refusal,
  };
}
