import {
  CommandGates,
  EventBus,
  GameModule,
  Registries,
  Together,
  defineEvent,
  type Json,
  type Outcome,
  type ServiceResolver,
} from '@applejack/core';
import type { JournalEntry } from '@applejack/core/host';
import { z } from 'zod';

const Witnessed = defineEvent('witness.seen', z.object({ actorId: z.string(), number: z.int() }));

/** One thing that an actor means to do, however often it is sent. */
export interface Intent {
  readonly number: number;
  readonly command: string;
  storedCount: number;
}

/** Marks each command's commit with its intent, so that the disk shows how often it was done. */
export class Witness {
  /** By actor, who has one at a time. */
  readonly #intents = new Map<string, Intent>();
  readonly #report: (problem: string) => void;
  #count = 0;

  constructor(report: (problem: string) => void) {
    this.#report = report;
  }

  get count(): number {
    return this.#count;
  }

  begin(actorId: string, command: string): Intent {
    const intent = { number: ++this.#count, command, storedCount: 0 };
    this.#intents.set(actorId, intent);
    return intent;
  }

  /** A gate runs in the command's transaction, so its fact is stored only if the command is. */
  module(): GameModule {
    const intents = this.#intents;
    return new (class extends GameModule {
      static readonly id = 'witness';
      readonly name = 'Witness';

      override initialize(services: ServiceResolver): void {
        const events = services.getRequiredService(EventBus);
        const gates = services.getRequiredService(Registries).open(CommandGates);
        gates.add(({ id: actorId }, { name }) => {
          const intent = intents.get(actorId);
          // The commands inside one `core.together` pass the gates too, and are one action with it.
          if (intent?.command === Together.name && name !== Together.name) return;
          if (intent) events.publish(Witnessed, { actorId, number: intent.number });
        });
      }
    })();
  }

  noteStored({ facts }: JournalEntry): void {
    for (const [name, payload] of facts) {
      if (name !== Witnessed.name) continue;
      const { actorId, number } = Witnessed.schema.parse(payload);
      const intent = this.#intents.get(actorId);
      if (intent?.number !== number) this.#report(`Action ${number} was stored after it had ended`);
      else if (++intent.storedCount > 1)
        this.#report(`Action ${number} (${intent.command}) was done twice`);
    }
  }

  noteAnswer({ number, command, storedCount }: Intent, { ok }: Outcome<Json>): void {
    if (ok && !storedCount)
      this.#report(`Action ${number} (${command}) was acknowledged, and is not stored`);
    if (!ok && storedCount)
      this.#report(`Action ${number} (${command}) was refused, and is stored`);
  }
}
