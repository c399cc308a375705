import {
  CharacterEntered,
  DeletingCharacter,
  PlayerLeft,
  PlayerReturned,
} from '@applejack/characters';
import { WarrantKind } from '../contract.ts';
import type { Deps } from './deps.ts';
import { createTerms } from './jail.ts';
import { CannotDelete } from './messages.ts';
import { createBind } from './restraints.ts';
import { Restraints, Sentences, Warrants, warrantId } from './tables.ts';
import { createSetWarrant } from './warrants.ts';

const ATOMIC = { delivery: 'atomic' } as const;

/** Stops and starts a character's warrants, restraints and sentence. Each does nothing if it is done already. */
type Countdowns = Readonly<Record<'pause' | 'resume', (characterId: string) => void>>;

export function createCountdowns(deps: Deps): Countdowns {
  const { clock, store } = deps;
  const restraints = store.open(Restraints);
  const sentences = store.open(Sentences);
  const warrants = store.open(Warrants);
  const bind = createBind(deps);
  const setWarrant = createSetWarrant(deps);
  const terms = createTerms(deps);

  function setRunning(characterId: string, isRunning: boolean): void {
    const timeLeft = (row: { endsAtMs: number; leftMs: number | null }): number =>
      row.leftMs ?? Math.max(0, row.endsAtMs - clock.now());
    const restraint = restraints.get(characterId);
    if (restraint && (restraint.leftMs === null) !== isRunning)
      bind(characterId, timeLeft(restraint), isRunning);
    for (const kind of WarrantKind.options) {
      const warrant = warrants.get(warrantId(characterId, kind));
      if (warrant && (warrant.leftMs === null) !== isRunning)
        setWarrant(warrant, timeLeft(warrant), isRunning);
    }
  }

  return {
    pause(characterId): void {
      setRunning(characterId, false);
      terms.pause(characterId);
    },
    resume(characterId): void {
      setRunning(characterId, true);
      const sentence = sentences.get(characterId);
      if (sentence?.endsAtMs === null) terms.set(sentence, true);
    },
  };
}

/** Nobody gets away by logging out, or by deleting the character. */
export function preventEscapes(deps: Deps): void {
  const { events, law } = deps;
  const { pause, resume } = createCountdowns(deps);

  events.subscribe(PlayerLeft, ({ characterId }) => pause(characterId), ATOMIC);
  for (const event of [CharacterEntered, PlayerReturned])
    events.subscribe(event, ({ characterId }) => resume(characterId), ATOMIC);

  // A search warrant is left out, since its subject is not to learn of it.
  events.subscribe(DeletingCharacter, ({ characterId, isByPlayer, cancel }) => {
    if (isByPlayer && (law.isJailed(characterId) || law.warrantFor(characterId, 'arrest')))
      cancel(CannotDelete());
  });
}
