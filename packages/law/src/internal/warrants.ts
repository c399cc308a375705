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

export function createWarrants(
  deps: Deps,
): Pick<Law, 'warrantFor' | 'warrants' | 'issueWarrant' | 'revokeWarrant'> {
  const { characters, clock, events, notices, store } = deps;
  const { warrantSeconds } = deps.settings;
  const warrants = store.open(Warrants);
  const end = createEndWarrant(deps);

  return {
    warrantFor: (characterId, kind) => warrants.get(warrantId(characterId, kind)),
    warrants: () => warrants.all(),

    issueWarrant({ characterId, kind, grounds }, by): void {
      characters.require(characterId);
      if (!Grounds.safeParse(grounds).success) throw new Refusal(BadGrounds());
      const issue = { characterId, kind, grounds, by: by ?? null };
      store.transact('law.issue-warrant', () => {
        events.propose(IssuingWarrant, issue);
        const id = warrantId(characterId, kind);
        const afterMs = millisecondsIn(warrantSeconds[kind]);
        warrants.put({ id, characterId, kind, grounds, endsAtMs: clock.now() + afterMs });
        clock.schedule(WarrantOver, { key: id, afterMs, payload: { characterId, kind } });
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
