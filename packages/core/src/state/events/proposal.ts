import type { Cancellable } from '../../api/events.ts';
import type { Json } from '../../values/json.ts';
import { formatSource, type Text } from '../../values/phrases.ts';

/** A cancellable event, as its subscribers receive it. */
export class Proposal implements Cancellable {
  readonly cancel = (reason?: Text): void => {
    if (!this.#isDecided) this.#reason = reason ?? '';
  };
  #reason: Text | undefined;
  #isDecided = false;

  constructor(payload: Json) {
    Object.freeze(Object.assign(this, payload));
  }

  /** Closes the event, so that a late `cancel` changes nothing, and gives the reason if there is one. */
  static decide(proposal: Proposal): Text | undefined {
    proposal.#isDecided = true;
    return proposal.#reason;
  }

  get isCancelled(): boolean {
    return this.#reason !== undefined;
  }

  get cancellationReason(): string | undefined {
    return this.#reason === undefined ? undefined : formatSource(this.#reason);
  }
}
