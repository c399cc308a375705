import { setTimeout as sleep } from 'node:timers/promises';
import type { Kernel } from '@applejack/core/host';
import type { Town } from '../town/town.ts';
import type { Reloader } from './reloader.ts';
import { watchTown } from './watch.ts';

/** A save is several writes. This long without another means that it is over. */
const QUIET_MS = 30;
/** A file that is written without pause must not put off the others for ever. */
const MAX_QUIET_WAITS = 10;

export interface Following {
  /** Compares the folder with what is running, as after a save. */
  readonly readAgain: () => void;
  readonly stop: () => Promise<void>;
}

/** Reloads after each save, one reload at a time. From now on, what the plugins need at a restart is stored. */
export async function followTown(
  { folder, plugins }: Town,
  kernel: Kernel,
  reloader: Reloader,
): Promise<Following> {
  plugins.recovery.startWriting();
  let changeCount = 0;
  let isStopped = false;
  let running: Promise<void> | undefined;
  const report = (error: unknown): void => {
    kernel.reportFault("Following the town's files", error);
  };

  async function catchUp(): Promise<void> {
    for (let seenCount = -1; seenCount !== changeCount;) {
      for (let waits = 0; seenCount !== changeCount && waits < MAX_QUIET_WAITS; waits++) {
        seenCount = changeCount;
        await sleep(QUIET_MS);
      }
      if (isStopped) break;
      await reloader.reload().catch(report);
      (await watching).follow(plugins.scripts);
    }
    running = undefined;
  }

  const onChange = (): void => {
    changeCount++;
    running ??= catchUp();
  };
  const watching = watchTown(folder, onChange, report);
  await watching;
  // Something may have been saved between the boot's reading and the start of the watch.
  onChange();

  const stop = async (): Promise<void> => {
    isStopped = true;
    await running;
    await (await watching).close();
  };
  return { readAgain: onChange, stop };
}
