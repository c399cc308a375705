import type { EventBus } from '../../api/events.ts';
import { PrivateFacts, PrivateFactsRead, type PrivateFact } from '../../api/history.ts';
import type { Permission } from '../../api/permissions.ts';
import type { Registry } from '../../api/registries.ts';
import type { RequestParts } from '../../requests/parts.ts';
import type { Actor } from '../../values/actor.ts';
import type { Json } from '../../values/json.ts';
import type { JournalFact } from '../../values/ports.ts';
import { toError } from '../../values/to-error.ts';

/** Starts the topic that marks a stored fact as private. The permission's name follows. */
const MARK = 'core.private ';

function covers(rule: PrivateFact, event: string, payload: Json): boolean {
  try {
    return rule.event === event && rule.isPrivate(payload);
  } catch {
    return true;
  }
}

type Parts = Pick<RequestParts, 'access' | 'core' | 'host' | 'registries' | 'transactions'>;

/** Decides who may read a stored fact, and records the reading of private ones. */
export class Privacy {
  readonly #parts: Parts;
  readonly #rules: Registry<PrivateFact>;
  readonly #events: () => EventBus;

  constructor(parts: Parts, events: () => EventBus) {
    this.#parts = parts;
    this.#rules = parts.registries.open(parts.core, PrivateFacts);
    this.#events = events;
  }

  /** The topics to store with a new fact, which keep it private while its plugin is not running. */
  marksOf(event: string, payload: Json): string[] {
    return this.#ruledFor(event, payload).map(({ name }) => MARK + name);
  }

  accessTo(fact: JournalFact, reader: Actor | undefined): 'public' | 'granted' | 'denied' {
    const needed = this.#permissionsFor(fact);
    if (!needed.length) return 'public';
    const isGranted = reader && needed.every((each) => this.#parts.access.has(reader, each));
    return isGranted ? 'granted' : 'denied';
  }

  /** A query may not write, so the record is made on a turn of the kernel's own. */
  async record(reader: Actor, sequences: readonly number[]): Promise<void> {
    const { core, host, transactions } = this.#parts;
    const publish = (): void => {
      this.#events().publish(PrivateFactsRead, { readerId: reader.id, sequences });
    };
    await new Promise<void>((resolve, reject) => {
      host.clock.defer(() => {
        try {
          transactions.run(core, PrivateFactsRead.name, publish, reader);
          resolve();
        } catch (error) {
          reject(toError(error));
        }
      });
    });
  }

  #ruledFor(event: string, payload: Json): Permission[] {
    return this.#rules
      .all()
      .filter((rule) => covers(rule, event, payload))
      .map(({ permission }) => permission);
  }

  #permissionsFor([event, payload, topics = []]: JournalFact): Permission[] {
    const ruled = this.#ruledFor(event, payload);
    // With its rule gone a permission has no default roles, which leaves owners and those granted it by name.
    const marked = topics
      .filter((topic) => topic.startsWith(MARK))
      .map((topic) => ({ name: topic.slice(MARK.length), description: '', roles: [] }))
      .filter(({ name }) => !ruled.some((permission) => permission.name === name));
    return [...ruled, ...marked];
  }
}
