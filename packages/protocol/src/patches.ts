import jsonPatch from 'fast-json-patch';
import { patchBetween } from './diff.ts';
import { Answer, type Patch, type ServerMessage } from './messages.ts';

/** A patch this short is sent without weighing it against the whole. */
const SHORT_PATCH_LENGTH = 256;

/** The text of the message that takes a watcher from `last` to `next`, or none if they are equal. */
export function viewUpdate(id: number, last: Answer | undefined, next: Answer): string | undefined {
  const whole = (): string =>
    JSON.stringify({ type: 'view', id, answer: next } satisfies ServerMessage);
  if (!last) return whole();
  const patch = patchBetween(last, next);
  if (!patch.length) return undefined;
  const changes = JSON.stringify({ type: 'patch', id, patch });
  // Patch libraries refuse to write under this key, to keep prototypes safe.
  if (changes.includes('/constructor/')) return whole();
  if (changes.length <= SHORT_PATCH_LENGTH) return changes;
  const all = whole();
  return changes.length < all.length ? changes : all;
}

/** A new answer; `last` is left as it is. */
export function applyPatch(last: Answer, patch: Patch): Answer {
  return Answer.parse(jsonPatch.applyPatch(last, patch, false, false).newDocument);
}
