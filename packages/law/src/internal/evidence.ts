import { Refusal, type Phrase } from '@applejack/core';
import { ContainerAccessRules, ItemsMoved } from '@applejack/inventory';
import {
  Confiscated,
  Confiscating,
  EVIDENCE_KIND,
  EvidenceReturned,
  ReturningEvidence,
  evidenceId,
} from '../contract.ts';
import { Law } from '../services.ts';
import type { Deps } from './deps.ts';
import { GivenBack, NoEvidence, NotAtEvidence, NotCarried, Taken } from './messages.ts';
import { checkOptions } from './settings.ts';
import { Lockers } from './tables.ts';

const LOCKER_SLOTS = 1000;

export function createEvidence(deps: Deps): Pick<Law, 'confiscate' | 'returnEvidence'> {
  const { clock, events, inventory, items, notices, store } = deps;
  const lockers = store.open(Lockers);

  return {
    confiscate(stackId, options = {}): void {
      checkOptions(options, '{ count: 2 }');
      const { count: wanted, by = null } = options;
      const stack = inventory.stack(stackId);
      const characterId = stack && inventory.carrierOf(stack.containerId);
      if (!stack || characterId === undefined) throw new Refusal(NotCarried());
      const count = wanted ?? stack.count;
      const seizure = { characterId, by, stackId, item: stack.item, count };
      store.transact('law.confiscate', () => {
        // The move refuses a count that makes no sense, in words that the event's schema lacks.
        if (Number.isSafeInteger(count)) events.propose(Confiscating, seizure);
        const to = inventory.putContainer({
          kind: EVIDENCE_KIND,
          key: characterId,
          slots: LOCKER_SLOTS,
        });
        lockers.put({ id: characterId, lastAddedAtMs: clock.now() });
        inventory.move({ stackId, to, count }, { reason: 'law.confiscate' });
        events.publish(Confiscated, seizure);
        notices.toast({ characterId }, Taken({ count, item: items.nameOf(stack.item) }), 'warning');
      });
    },

    returnEvidence(characterId, by): void {
      if (!lockers.get(characterId)) throw new Refusal(NoEvidence());
      const act = { characterId, by: by ?? null };
      store.transact('law.return-evidence', () => {
        events.propose(ReturningEvidence, act);
        for (const { id } of inventory.contents(evidenceId(characterId))) {
          inventory.deliverStack(characterId, id, 'law.return-evidence');
        }
        events.publish(EvidenceReturned, act);
        notices.toast({ characterId }, GivenBack());
      });
    },
  };
}

/** The result says why a character may not handle what was taken from another. */
export function createWhyNotHandle(
  deps: Deps,
): (characterId: string, subjectId: string) => Phrase | undefined {
  const { law, world } = deps;
  const { evidencePlace } = deps.settings;

  return (characterId, subjectId) =>
    law.whyNot({ characterId, power: 'handle-evidence', subjectId }) ??
    (evidencePlace === null || world.isAt(characterId, evidencePlace)
      ? undefined
      : NotAtEvidence());
}

/** Opens evidence to the authorised, and removes a container once it is empty. */
export function keepEvidence(deps: Deps): void {
  const { events, inventory, registries, store } = deps;
  const lockers = store.open(Lockers);
  const whyNotHandle = createWhyNotHandle(deps);

  registries
    .open(ContainerAccessRules)
    .add((characterId, { kind, key }) =>
      kind === EVIDENCE_KIND && !whyNotHandle(characterId, key) ? 'allow' : undefined,
    );

  events.subscribe(ItemsMoved, ({ from }) => {
    const locker = from?.startsWith(EVIDENCE_KIND) ? inventory.container(from) : undefined;
    if (locker?.kind !== EVIDENCE_KIND || inventory.contents(locker.id).length) return;
    if (lockers.delete(locker.key)) inventory.deleteContainer(locker.id);
  });
}
