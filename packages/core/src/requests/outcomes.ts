import type { Messages } from '../api/messages.ts';
import type { StateParts } from '../state/parts.ts';
import type { Actor } from '../values/actor.ts';
import type { Phrase } from '../values/phrases.ts';
import { CoreMessages, Refusal, type Outcome } from '../values/refusal.ts';
import type { UpdatesSent } from './views/own-updates.ts';

interface Parts extends Pick<StateParts, 'faults' | 'journal'> {
  readonly messages: Pick<Messages, 'format'>;
}

/** Turns what a command or a view did into the answer that its caller gets. */
export class Outcomes {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  refusal(actor: Actor, phrase: Phrase, code: string = phrase.key): Outcome<never> {
    return { ok: false, code, message: this.#parts.messages.format(phrase, actor.locale) };
  }

  /** A refusal is passed on. Anything else is a bug: it is logged, and the caller gets only its id. */
  failure(
    actor: Actor,
    thrown: unknown,
    ownerId: string | undefined,
    what: string,
  ): Outcome<never> {
    if (thrown instanceof Refusal) return this.refusal(actor, thrown.phrase, thrown.code);
    const incident = this.#parts.faults.report(ownerId ?? 'core', what, thrown);
    return this.refusal(actor, CoreMessages.internal({ incident }));
  }

  /** With `updates`, it also waits for those. */
  whenDurable<T>(actor: Actor, outcome: Outcome<T>, updates?: UpdatesSent): Promise<Outcome<T>> {
    return new Promise((resolve) => {
      this.#parts.journal.whenDurable((isDurable) => {
        if (!isDurable) resolve(this.refusal(actor, CoreMessages.unavailable()));
        else if (updates) updates(() => resolve(outcome));
        else resolve(outcome);
      });
    });
  }
}
