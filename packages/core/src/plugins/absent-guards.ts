import { z } from 'zod';
import { CommandGates } from '../api/commands.ts';
import { PlayWhileLocked } from '../api/plugins.ts';
import { defineTable, type RowOf, type TableOf } from '../api/tables.ts';
import type { RequestParts } from '../requests/parts.ts';
import type { Scope } from '../runtime/scope.ts';
import type { Actor } from '../values/actor.ts';
import type { Phrase } from '../values/phrases.ts';
import { CoreMessages, Refusal } from '../values/refusal.ts';
import type { Candidate } from './candidate.ts';
import type { Choice } from './versions.ts';

/** The events that plugins guarded with `onError: 'cancel'` when they last ran. */
const Guards = defineTable({
  name: 'core.guards',
  row: z.object({ id: z.string(), plugin: z.string(), source: z.string(), event: z.string() }),
  indexes: { event: (row) => row.event, plugin: (row) => row.plugin },
});

/** A source whose manifests cannot be read counts as all the plugins that it had. */
function isGuardOf({ id, source, instantiate }: Candidate, guard: RowOf<typeof Guards>): boolean {
  return id === guard.plugin || (!instantiate && source.name === guard.source);
}

type Parts = Pick<
  RequestParts,
  'access' | 'core' | 'hold' | 'registries' | 'running' | 'tables' | 'transactions'
>;

/** Refuses what a plugin would have checked, while that plugin is reloading or down. */
export class AbsentGuards {
  readonly #parts: Parts;
  readonly #requiredIds: readonly string[];
  readonly #rows: TableOf<typeof Guards>;
  /** Those of plugins that are switched off, by id. They count again if the plugin is switched on. */
  #lifted = new Set<string>();

  /** While one of `requiredIds` is not running, only staff may come in or play. */
  constructor(parts: Parts, requiredIds: readonly string[]) {
    const { access, core, registries, tables } = parts;
    this.#parts = parts;
    this.#requiredIds = requiredIds;
    this.#rows = tables.open(core, Guards);
    access.bind(core).declare(PlayWhileLocked);
    if (!requiredIds.length) return;
    registries.open(core, CommandGates).add((actor) => {
      const refusal = this.#lockReason(actor);
      if (refusal) throw new Refusal(refusal);
    });
  }

  /** Why an event cannot be decided now. Staff still get in past a plugin that is down, to switch it off. */
  refusalFor(event: string, entrant: Actor | undefined): Phrase | undefined {
    const { hold } = this.#parts;
    const reloading = hold.refusalFor(event);
    if (reloading) return reloading.phrase;
    if (entrant && this.isStaff(entrant)) return undefined;
    for (const { id, plugin } of this.#rows.find('event', event)) {
      if (this.#lifted.has(id)) continue;
      if (hold.includes(plugin)) {
        if (!hold.isStageRunning) return CoreMessages.reloading({ plugin });
      } else if (!this.#parts.running.hasStarted(plugin)) return CoreMessages.guardDown({ plugin });
    }
    return entrant && this.#lockReason(entrant);
  }

  isStaff(actor: Actor): boolean {
    return this.#parts.access.has(actor, PlayWhileLocked);
  }

  /** The events that are refused while this plugin is down. */
  guardedBy(candidate: Candidate): string[] {
    return this.#rows
      .all()
      .filter((guard) => !this.#lifted.has(guard.id) && isGuardOf(candidate, guard))
      .map(({ event }) => event);
  }

  /**
   * Drops the guards of plugins that were removed. A file that has just come and cannot be read may be
   * one of those under a new name, so it inherits them.
   */
  follow({ candidates, switchedOff }: Choice, newSources: ReadonlySet<string>): void {
    const successor = candidates.find(
      ({ source, instantiate }) => !instantiate && newSources.has(source.name),
    );
    this.#lifted = new Set();
    this.#change(() => {
      for (const guard of this.#rows.all()) {
        const holders = candidates.filter((each) => isGuardOf(each, guard));
        if (holders.length && holders.every((each) => switchedOff.has(each)))
          this.#lifted.add(guard.id);
        if (holders.length) continue;
        if (successor && !switchedOff.has(successor))
          this.#rows.put({ ...guard, source: successor.source.name });
        else this.#rows.delete(guard.id);
      }
    });
  }

  /** Stores what a running plugin guards, in place of what it did. */
  remember(scope: Scope, events: ReadonlySet<string>): void {
    const [plugin, source] = [scope.id, scope.origin?.name ?? ''];
    const stored = this.#rows.find('plugin', plugin);
    this.#change(() => {
      for (const { id, event } of stored) if (!events.has(event)) this.#rows.delete(id);
      for (const event of events) {
        const id = `${plugin} ${event}`;
        if (this.#rows.get(id)?.source !== source) this.#rows.put({ id, plugin, source, event });
      }
    });
  }

  #lockReason(actor: Actor): Phrase | undefined {
    const plugin = this.#requiredIds.find((id) => !this.#parts.running.isReady(id));
    if (plugin === undefined || this.isStaff(actor)) return undefined;
    return this.#parts.hold.includes(plugin)
      ? CoreMessages.reloading({ plugin })
      : CoreMessages.locked({ plugin });
  }

  #change(change: () => void): void {
    this.#parts.transactions.run(this.#parts.core, 'note what plugins guard', change);
  }
}
