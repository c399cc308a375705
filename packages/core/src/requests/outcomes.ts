import type { Messages } from '../api/messages.ts';
import type { Faults } from '../runtime/faults.ts';
import type { Journal } from '../state/journal.ts';
import type { Actor } from '../values/actor.ts';
import type { Phrase } from '../values/phrases.ts';
import { CoreMessages, Refusal, type Outcome } from '../values/refusal.ts';
import type { UpdatesSent } from './views/own-updates.ts';

/** Turns what a command or a view did into the answer that its caller gets. */
export class Outcomes {
  readonly #messages: Pick<Messages, 'format'>;
  readonly #faults: Faults;
  readonly #journal: Journal;

  constructor(messages: Pick<Messages, 'format'>, faults: Faults, journal: Journal) {
    this.#messages = messages;
    this.#faults = faults;
    this.#journal = journal;
  }

  refusal(actor: Actor, phrase: Phrase, code: string = phrase.key): Outcome<never> {
    return { ok: false, code, message: this.#messages.format(phrase, actor.locale) };
  }

  /** A refusal is passed on. Anything else is a bug: it is logged, and the caller gets only its id. */
  failure(
    actor: Actor,
    thrown: unknown,
    ownerId: string | undefined,
    what: string,
  ): Outcome<never> {
    if (thrown instanceof Refusal) return this.refusal(actor, thrown.phrase, thrown.code);
    const incident = this.#faults.report(ownerId ?? 'core', what, thrown);
    return this.refusal(actor, CoreMessages.internal({ incident }));
  }

  /** With `updates`, it also waits for those. */
  whenDurable<T>(actor: Actor, outcome: Outcome<T>, updates?: UpdatesSent): Promise<Outcome<T>> {
    return new Promise((resolve) => {
      this.#journal.whenDurable((isDurable) => {
        if (!isDurable) resolve(this.refusal(actor, CoreMessages.unavailable()));
        else if (updates) updates(() => resolve(outcome));
        else resolve(outcome);
      });
    });
  }
}
