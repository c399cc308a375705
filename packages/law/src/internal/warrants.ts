import { Refusal, type PayloadOf } from '@applejack/core';
import {
  Grounds,
  IssuingWarrant,
  RevokingWarrant,
  WarrantEnded,
  WarrantIssued,
} from '../contract.ts';
import type { Law } from '../services.ts';
import type { Deps } from './deps.ts';
import { BadGrounds, NoLongerWanted, NoWarrant, Wanted } from './messages.ts';
import { millisecondsIn } from './settings.ts';
import { WarrantOver, Warrants, warrantId } from './tables.ts';

type Ending = PayloadOf<typeof WarrantEnded>;
type SetWarrant = (
  warrant: Parameters<Law['issueWarrant']>[0],
  leftMs: number,
  isRunning: boolean,
) => void;

/** The result does nothing if there is no such warrant. */
export function createEndWarrant({
  clock,
  events,
  notices,
  store,
}: Deps): (ending: Ending) => void {
  const warrants = store.open(Warrants);

  return (ending) => {
    const id = warrantId(ending.characterId, ending.kind);
    if (!warrants.delete(id)) return;
    clock.cancel(WarrantOver, id);
    events.publish(WarrantEnded, ending);
    const { characterId, kind, cause } = ending;
    if (kind === 'arrest' && (cause === 'revoked' || cause === 'expired'))
      notices.toast({ characterId }, NoLongerWanted());
  };
}

/** The result stores a warrant, which counts down only if `isRunning`. */
export function createSetWarrant({ clock, settings, store }: Deps): SetWarrant {
  const warrants = store.open(Warrants);

  return ({ characterId, kind, grounds }, leftMs, isRunning) => {
    const id = warrantId(characterId, kind);
    const waitMs = Math.max(leftMs, millisecondsIn(settings.pausedWarrantSeconds[kind]));
    const afterMs = isRunning ? leftMs : waitMs;
    const endsAtMs = clock.now() + afterMs;
    warrants.put({ id, characterId, kind, grounds, endsAtMs, leftMs: isRunning ? null : leftMs });
    clock.schedule(WarrantOver, { key: id, afterMs, payload: { characterId, kind } });
  };
}

export function createWarrants(
  deps: Deps,
): Pick<Law, 'warrantFor' | 'warrants' | 'issueWarrant' | 'revokeWarrant'> {
  const { characters, events, notices, presence, store } = deps;
  const { warrantSeconds } = deps.settings;
  const warrants = store.open(Warrants);
  const end = createEndWarrant(deps);
  const set = createSetWarrant(deps);

  return {
    warrantFor: (characterId, kind) => warrants.get(warrantId(characterId, kind)),
    warrants: () =>
      warrants.all().toSorted((a, b) => Number(a.leftMs !== null) - Number(b.leftMs !== null)),

    issueWarrant({ characterId, kind, grounds }, by): void {
      characters.require(characterId);
      if (!Grounds.safeParse(grounds).success) throw new Refusal(BadGrounds());
      const issue = { characterId, kind, grounds, by: by ?? null };
      store.transact('law.issue-warrant', () => {
        events.propose(IssuingWarrant, issue);
        set(issue, millisecondsIn(warrantSeconds[kind]), presence.isAttended(characterId));
        events.publish(WarrantIssued, issue);
        if (kind === 'arrest') notices.toast({ characterId }, Wanted(), 'warning');
      });
    },

    revokeWarrant(characterId, kind, by): void {
      if (!deps.law.warrantFor(characterId, kind)) throw new Refusal(NoWarrant());
      const act = { characterId, kind, by: by ?? null };
      store.transact('law.revoke-warrant', () => {
        events.propose(RevokingWarrant, act);
        end({ ...act, cause: 'revoked' });
      });
    },
  };
}

export function keepWarrants(deps: Deps): void {
  const { clock } = deps;
  const end = createEndWarrant(deps);

  clock.handle(WarrantOver, (warrant) => end({ ...warrant, by: null, cause: 'expired' }));
}
