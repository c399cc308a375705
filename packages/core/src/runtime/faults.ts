import type { Host } from '../values/ports.ts';
import { Refusal } from '../values/refusal.ts';
import { toError } from '../values/to-error.ts';
import type { Ids } from './random.ts';
import type { Scope } from './scope.ts';

interface Blame {
  /** The innermost plugin that it came through. */
  readonly culprit: Scope;
  /** The innermost that it came through while that took part in an action, as a gate or a decorator does. */
  hookOwner?: Scope;
}

const blames = new WeakMap<Error, Blame>();

/** Marks an error as a plugin's, unless code further in has been blamed for it already. */
export function blame(thrown: unknown, scope: Scope, isHook: boolean): Error {
  const error = toError(thrown);
  const known = blames.get(error) ?? { culprit: scope };
  // A plugin that fails its own call has failed nobody else.
  if (isHook && scope.callerId !== scope.id) known.hookOwner ??= scope;
  blames.set(error, known);
  return error;
}

/** Takes the blame off a plugin through which the error only passed. */
export function clearBlame(thrown: unknown, scope: Scope): void {
  const error = toError(thrown);
  const known = blames.get(error);
  if (known?.culprit === scope) blames.delete(error);
  else if (known?.hookOwner === scope) known.hookOwner = undefined;
}

/** Whether work failed through no fault of its owner's, and so may succeed later. Ask before reporting it. */
export function isOthersFault(thrown: unknown, owner: Scope): boolean {
  if (thrown instanceof Refusal) return thrown.isTemporary;
  return (blames.get(toError(thrown))?.hookOwner ?? owner) !== owner;
}

const SAME_INCIDENT_MS = 60_000;
const MAX_INCIDENTS = 1_000;

/** Records bugs that were contained, under the module whose code was running. */
export class Faults {
  readonly #host: Host;
  readonly #ids: Ids;
  /** The log folds repeats, so they share the id of a line that is in it. */
  readonly #incidents = new Map<string, string>();
  #incidentsSinceMs = -Infinity;

  constructor(host: Host, ids: Ids) {
    this.#host = host;
    this.#ids = ids;
  }

  /** Logs the fault and returns its incident id. `ownerId` is whose work it failed. */
  report(ownerId: string, what: string, thrown: unknown): string {
    const error = toError(thrown);
    const { culprit, hookOwner } = blames.get(error) ?? {};
    const moduleId = culprit?.id ?? ownerId;
    blames.delete(error);
    const incident = this.#incidentFor(`${moduleId} ${what} ${framesOf(error)}`);
    const message = `${what} failed in ${moduleId}: ${error.message}`;
    this.#host.log({ level: 'error', module: moduleId, message, fields: { incident, error } });
    if (hookOwner && hookOwner.id !== ownerId && !(error instanceof Refusal))
      hookOwner.onFailedOthers?.(what, error);
    return incident;
  }

  #incidentFor(fault: string): string {
    const nowMs = this.#host.clock.monotonicMs();
    if (nowMs - this.#incidentsSinceMs > SAME_INCIDENT_MS || this.#incidents.size > MAX_INCIDENTS) {
      this.#incidents.clear();
      this.#incidentsSinceMs = nowMs;
    }
    const incident = this.#incidents.get(fault) ?? this.#ids.next();
    this.#incidents.set(fault, incident);
    return incident;
  }
}

function framesOf({ stack }: Error): string {
  return String(stack).replace(/^.*?(?=\n +at |$)/s, '');
}
