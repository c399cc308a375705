import jsonPatch from 'fast-json-patch';
import { z } from 'zod';
import { Answer, Patch, type ServerMessage } from './messages.ts';

let checkedPatch: typeof Patch | undefined;

/** The shorter message that takes a watcher from `last` to `next`, or none if they are equal. */
export function viewUpdate(
  id: number,
  last: Answer | undefined,
  next: Answer,
): ServerMessage | undefined {
  const whole: ServerMessage = { type: 'view', id, answer: next };
  if (!last) return whole;
  const differences = jsonPatch.compare(last, next);
  if (!differences.length) return undefined;
  // Compiled on first use, since a browser imports this file too and may not evaluate code.
  const patch = (checkedPatch ??= z.compile(Patch)).parse(differences);
  const changes = JSON.stringify(patch);
  // Patch libraries refuse to write under this key, to keep prototypes safe.
  const isUsable =
    changes.length < JSON.stringify(next).length && !changes.includes('/constructor/');
  return isUsable ? { type: 'patch', id, patch } : whole;
}

/** A new answer; `last` is left as it is. */
export function applyPatch(last: Answer, patch: Patch): Answer {
  return Answer.parse(jsonPatch.applyPatch(last, patch, false, false).newDocument);
}
