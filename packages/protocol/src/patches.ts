import jsonPatch from 'fast-json-patch';
import { patchBetween } from './diff.ts';
import { Answer, type Patch, type ServerMessage } from './messages.ts';

const SHORT_PATCH_LENGTH = 256;

/** Makes the messages that keep one watcher up to date. */
export class ViewUpdates {
  readonly #id: number;
  #last: Answer | undefined;
  /** A patch that is shorter than the last whole answer is sent without weighing it against this one. */
  #wholeLength = 0;

  constructor(id: number) {
    this.#id = id;
  }

  /** The text of the message that takes the watcher to `next`, or none if it has that already. */
  to(next: Answer): string | undefined {
    const last = this.#last;
    this.#last = next;
    if (!last) return this.#whole(next);
    const patch = patchBetween(last, next);
    if (!patch.length) return undefined;
    const changes = JSON.stringify({ type: 'patch', id: this.#id, patch });
    // Patch libraries refuse to write under this key, to keep prototypes safe.
    if (patch.some(({ path }) => path.includes('/constructor/'))) return this.#whole(next);
    if (changes.length <= Math.max(this.#wholeLength, SHORT_PATCH_LENGTH)) return changes;
    const all = this.#whole(next);
    return changes.length < all.length ? changes : all;
  }

  #whole(answer: Answer): string {
    const text = JSON.stringify({ type: 'view', id: this.#id, answer } satisfies ServerMessage);
    this.#wholeLength = text.length;
    return text;
  }
}

/** A new answer; `last` is left as it is. */
export function applyPatch(last: Answer, patch: Patch): Answer {
  return Answer.parse(jsonPatch.applyPatch(last, patch, false, false).newDocument);
}
