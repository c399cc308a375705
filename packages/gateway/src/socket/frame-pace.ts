import { performance } from 'node:perf_hooks';

/** For each so many in sight, a viewer's frames come one tick further apart, up to a limit. */
const IN_SIGHT_A_TICK = 80;
const MAX_TICKS_TO_SKIP = 3;
/** With fewer viewers, frames are not what keeps a server busy. */
const MANY_VIEWERS = 200;
const TICKS_A_READING = 20;
/** The shares of its time above which the server slows frames down, and below which it speeds them up again. */
const TOO_BUSY = 0.9;
const AT_EASE = 0.6;

/** Decides how often viewers are sent movement. A crowd gets fewer frames, and so does everyone on a server that has no time left. */
export class FramePace {
  readonly #takeBusyShare: () => number;
  #tickCount = 0;
  #leastToSkip = 0;

  /** `takeBusyShare` gives the share of the time since its last call that the game's thread has worked. */
  constructor(takeBusyShare: () => number) {
    this.#takeBusyShare = takeBusyShare;
  }

  /** Until the viewer's next turn. Viewers take turns by their numbers, so that every tick carries as many frames. */
  ticksToSkip(inSightCount: number, turn: number): number {
    const crowding = Math.floor(inSightCount / IN_SIGHT_A_TICK);
    const most = Math.min(Math.max(crowding, this.#leastToSkip), MAX_TICKS_TO_SKIP);
    return most - ((this.#tickCount + turn) % (most + 1));
  }

  countTick(viewerCount: number): void {
    if (++this.#tickCount % TICKS_A_READING) return;
    const busyShare = this.#takeBusyShare();
    const isAtEase = busyShare < AT_EASE || viewerCount < MANY_VIEWERS;
    const change = isAtEase ? -1 : Number(busyShare > TOO_BUSY);
    this.#leastToSkip = Math.max(0, Math.min(this.#leastToSkip + change, MAX_TICKS_TO_SKIP));
  }
}

export function eventLoopMeter(): () => number {
  let last = performance.eventLoopUtilization();
  return () => {
    const before = last;
    last = performance.eventLoopUtilization();
    return performance.eventLoopUtilization(last, before).utilization;
  };
}
