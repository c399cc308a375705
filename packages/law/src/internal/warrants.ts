import { CharacterDeleted, Characters } from '@applejack/characters';
import {
  Clock,
  EventBus,
  Notices,
  Refusal,
  Store,
  type PayloadOf,
  type ServiceResolver,
} from '@applejack/core';
import {
  Grounds,
  IssuingWarrant,
  RevokingWarrant,
  WarrantEnded,
  WarrantIssued,
  WarrantKind,
} from '../contract.ts';
import type { Law } from '../services.ts';
import { BadGrounds, NoWarrant, Wanted } from './messages.ts';
import { millisecondsIn, type Settings } from './settings.ts';
import { WarrantOver, Warrants, warrantId } from './tables.ts';

type Ending = PayloadOf<typeof WarrantEnded>;

/** The result does nothing if there is no such warrant. */
export function createEndWarrant(services: ServiceResolver): (ending: Ending) => void {
  const clock = services.getRequiredService(Clock);
  const events = services.getRequiredService(EventBus);
  const warrants = services.getRequiredService(Store).open(Warrants);

  return (ending) => {
    const id = warrantId(ending.characterId, ending.kind);
    if (!warrants.delete(id)) return;
    clock.cancel(WarrantOver, id);
    events.publish(WarrantEnded, ending);
  };
}

export function createWarrants(
  services: ServiceResolver,
  { warrantSeconds }: Settings,
): Pick<Law, 'warrantFor' | 'warrants' | 'issueWarrant' | 'revokeWarrant'> {
  const characters = services.getRequiredService(Characters);
  const clock = services.getRequiredService(Clock);
  const events = services.getRequiredService(EventBus);
  const notices = services.getRequiredService(Notices);
  const store = services.getRequiredService(Store);
  const warrants = store.open(Warrants);
  const end = createEndWarrant(services);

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
      if (!warrants.get(warrantId(characterId, kind))) throw new Refusal(NoWarrant());
      const act = { characterId, kind, by: by ?? null };
      store.transact('law.revoke-warrant', () => {
        events.propose(RevokingWarrant, act);
        end({ ...act, cause: 'revoked' });
      });
    },
  };
}

export function keepWarrants(services: ServiceResolver): void {
  const end = createEndWarrant(services);

  services
    .getRequiredService(Clock)
    .handle(WarrantOver, (warrant) => end({ ...warrant, by: null, cause: 'expired' }));
  services.getRequiredService(EventBus).subscribe(
    CharacterDeleted,
    ({ characterId }) => {
      for (const kind of WarrantKind.options)
        end({ characterId, kind, by: null, cause: 'deleted' });
    },
    { delivery: 'atomic' },
  );
}
