import type { z } from 'zod';
import type { Faults } from '../errors/faults.ts';
import { CoreMessages, Refusal, type Outcome } from '../errors/refusal.ts';
import type { Messages, Phrase } from '../messages/contract.ts';
import type { Actor } from '../permissions/contract.ts';
import type { Journal } from '../state/journal.ts';
import { compiled } from '../values/compiled.ts';
import { describeIssues } from '../values/conform.ts';
import { NotJsonError, frozenCopy } from '../values/json.ts';

/** Checks what a caller sent. The copy bounds its depth before any schema recurses into it. */
export function parseInput<T>(schema: z.ZodType<T>, raw: unknown): T {
  let details: string;
  try {
    const result = compiled(schema).safeParse(frozenCopy(raw ?? {}));
    if (result.success) return result.data;
    details = describeIssues(result.error);
  } catch (error) {
    if (!(error instanceof NotJsonError)) throw error;
    details = error.describe();
  }
  throw new Refusal(CoreMessages.invalidInput({ details: details.slice(0, 1000) }));
}

/** Turns what a command or a view did into the answer that its caller gets. */
export class Outcomes {
  readonly #messages: Messages;
  readonly #faults: Faults;
  readonly #journal: Journal;

  constructor(messages: Messages, faults: Faults, journal: Journal) {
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

  whenDurable<T>(actor: Actor, outcome: Outcome<T>): Promise<Outcome<T>> {
    return new Promise((resolve) => {
      this.#journal.whenDurable((isDurable) => {
        resolve(isDurable ? outcome : this.refusal(actor, CoreMessages.unavailable()));
      });
    });
  }
}
