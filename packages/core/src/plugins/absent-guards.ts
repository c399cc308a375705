import { z } from 'zod';
import { CommandGates } from '../commands/contract.ts';
import { CoreMessages, Refusal } from '../errors/refusal.ts';
import type { Runtime } from '../kernel/runtime.ts';
import type { Phrase } from '../messages/contract.ts';
import type { Scope } from '../modules/scope.ts';
import type { Actor } from '../permissions/contract.ts';
import { defineTable, type RowOf, type TableOf } from '../state/contract.ts';
import { PlayWhileLocked } from './contract.ts';

/** The events that plugins guarded with `onError: 'cancel'` when they last ran. */
const Guards = defineTable({
  name: 'core.guards',
  row: z.object({ id: z.string(), plugin: z.string(), source: z.string(), event: z.string() }),
  indexes: { event: (row) => row.event, plugin: (row) => row.plugin },
});

export type Guard = RowOf<typeof Guards>;

/** Refuses what a plugin would have checked, while that plugin is reloading or down. */
export class AbsentGuards {
  readonly #runtime: Runtime;
  readonly #requiredIds: readonly string[];
  readonly #rows: TableOf<typeof Guards>;

  /** While one of `requiredIds` is not running, only staff may come in or play. */
  constructor(runtime: Runtime, requiredIds: readonly string[]) {
    const { access, core, registries, tables } = runtime;
    this.#runtime = runtime;
    this.#requiredIds = requiredIds;
    this.#rows = tables.open(core, Guards);
    access.bind(core).declare(PlayWhileLocked);
    if (!requiredIds.length) return;
    registries.open(core, CommandGates).add((actor) => {
      const objection = this.#lockAgainst(actor);
      if (objection) throw new Refusal(objection);
    });
  }

  /** Why an event cannot be decided now. Staff still get in past a plugin that is down, to switch it off. */
  objectionTo(event: string, entrant: Actor | undefined): Phrase | undefined {
    const { hold } = this.#runtime;
    const reloading = hold.objectionTo(event);
    if (reloading) return reloading.phrase;
    if (entrant && this.isStaff(entrant)) return undefined;
    for (const { plugin } of this.#rows.find('event', event)) {
      if (hold.includes(plugin)) {
        if (!hold.isStageRunning) return CoreMessages.reloading({ plugin });
      } else if (!this.#runtime.hasStarted(plugin)) return CoreMessages.guardDown({ plugin });
    }
    return entrant && this.#lockAgainst(entrant);
  }

  isStaff(actor: Actor): boolean {
    return this.#runtime.access.has(actor, PlayWhileLocked);
  }

  all(): Guard[] {
    return this.#rows.all();
  }

  /** Stores what a running plugin guards, in place of what it did. */
  remember(scope: Scope, events: ReadonlySet<string>): void {
    const [plugin, source] = [scope.id, scope.origin?.name ?? ''];
    const stored = this.#rows.find('plugin', plugin);
    this.forget(stored.filter(({ event }) => !events.has(event)));
    this.#change(() => {
      for (const event of events) {
        const id = `${plugin} ${event}`;
        if (this.#rows.get(id)?.source !== source) this.#rows.put({ id, plugin, source, event });
      }
    });
  }

  forget(guards: readonly Guard[]): void {
    this.#change(() => {
      for (const { id } of guards) this.#rows.delete(id);
    });
  }

  #lockAgainst(actor: Actor): Phrase | undefined {
    const plugin = this.#requiredIds.find((id) => !this.#runtime.isReady(id));
    if (plugin === undefined || this.isStaff(actor)) return undefined;
    return this.#runtime.hold.includes(plugin)
      ? CoreMessages.reloading({ plugin })
      : CoreMessages.locked({ plugin });
  }

  #change(change: () => void): void {
    this.#runtime.transactions.run(this.#runtime.core, 'note what plugins guard', change);
  }
}
