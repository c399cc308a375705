import { writeSync } from 'node:fs';

/** The code that a frame belongs to. */
export interface Identity {
  /** The name of its source, such as `plugins/tip-jar.ts`. */
  readonly source: string;
  readonly version: string;
  readonly id: string;
  /** It ran outside any plugin's scope, so the source cannot safely be imported. */
  readonly isTopLevel: boolean;
}

/** A version of a plugin that brought the process down. */
export interface Culprit extends Identity {
  readonly reason: string;
}

/** What a watched process tells its parent. */
export type Report =
  /** Who is to blame if the process runs out of memory now. */
  | { readonly type: 'suspect'; readonly culprit?: Culprit; readonly isGrowing: boolean }
  | { readonly type: 'verdict'; readonly culprit: Culprit }
  /** The thread is held, and no plugin is known to hold it. */
  | { readonly type: 'hang'; readonly seconds: number }
  /** All that are quarantined, after a change. */
  | { readonly type: 'quarantine'; readonly culprits: readonly Culprit[] }
  | { readonly type: 'serving'; readonly port: number }
  | { readonly type: 'done'; readonly status: number };

const PARENT_FD = 3;

/** Writes one line of JSON. It needs no event loop, and works on any thread. */
export function report(message: Report): void {
  try {
    writeSync(PARENT_FD, `${JSON.stringify(message)}\n`);
  } catch {
    // The parent is gone, which the watcher is about to see.
  }
}

/** Ends the process without running any more of its code. */
export function killProcess(): void {
  process.kill(process.pid, 'SIGKILL');
}
