import { z } from 'zod';
import type { Culprit } from '../watchdog/reports.ts';

export const Culprits: z.ZodType<readonly Culprit[]> = z.array(
  z.object({
    source: z.string(),
    version: z.string(),
    id: z.string(),
    isTopLevel: z.boolean(),
    reason: z.string(),
  }),
);

type Listener = (culprits: readonly Culprit[]) => void;

/** The versions of plugins that may not run, because they brought the process down. */
export class Quarantine {
  #culprits: readonly Culprit[];
  readonly #listeners: Listener[] = [];

  constructor(culprits: readonly Culprit[] = []) {
    this.#culprits = culprits;
  }

  get culprits(): readonly Culprit[] {
    return this.#culprits;
  }

  onChange(listener: Listener): void {
    this.#listeners.push(listener);
  }

  /** If several plugins of one source are to blame, all of the source is kept out. */
  find(source: string, version: string): Culprit | undefined {
    const own = this.#culprits.filter((each) => each.source === source && each.version === version);
    const last = own.at(-1);
    const isWhole = own.some(({ id, isTopLevel }) => isTopLevel || id !== last?.id);
    return last && { ...last, isTopLevel: isWhole };
  }

  /** Adds what an earlier run stored. */
  restore(stored: readonly Culprit[]): void {
    const all = [...stored, ...this.#culprits];
    const keyOf = ({ source, version, id, isTopLevel }: Culprit): string =>
      JSON.stringify([source, version, id, isTopLevel]);
    this.#set([...new Map(all.map((each) => [keyOf(each), each])).values()]);
  }

  lift(isLifted: (culprit: Culprit) => boolean): void {
    if (this.#culprits.some(isLifted)) this.#set(this.#culprits.filter((each) => !isLifted(each)));
  }

  #set(culprits: readonly Culprit[]): void {
    this.#culprits = culprits;
    for (const listener of this.#listeners) listener(culprits);
  }
}
