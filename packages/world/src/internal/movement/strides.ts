import type { Gait } from '../../services.ts';
import type { Settings } from '../settings.ts';
import type { Point } from '../space/points.ts';
import type { Body } from './body-index.ts';
import type { Speeds } from './speeds.ts';

/** One who has not moved for this long is still. It outlasts a late report at two a second. */
const STILL_MS = 1000;
/** Speed is averaged over about this long, since reports do not arrive evenly. */
const AVERAGED_MS = 1000;
/** The least time between two changes from walking to running or back, and before the first. */
const HOLD_MS = 750;
/** The shares of the way from walking speed to running speed at which running starts and ends. */
const RUNS_ABOVE = 0.6;
const WALKS_BELOW = 0.35;
/** A report that is nearer than this to the last is standing still. */
export const SAME_SPOT_METRES = 0.01;
/** A report counts as twice the running speed at most, for at least this long, so a leap is no sprint. */
const LEAST_LEAP_MS = 500;

/** How a character that an engine moves has been going lately. */
interface Stride {
  readonly characterId: string;
  gait: Gait;
  isRunning: boolean;
  heldSinceMs: number;
  /** Distance and time, in both of which the past counts for less and less. */
  metres: number;
  ms: number;
  movedAtMs: number;
  /** When it last moved, rose, fell or turned. */
  changedAtMs: number;
}

/** Works out gaits from reported positions. */
export class Strides {
  readonly #settings: Settings;
  readonly #speeds: Speeds;
  readonly #strides = new Map<Body, Stride>();
  /** Those that have moved since the last `settle`. */
  readonly #fresh = new Set<Stride>();

  constructor(settings: Settings, speeds: Speeds) {
    this.#settings = settings;
    this.#speeds = speeds;
  }

  get size(): number {
    return this.#strides.size;
  }

  isMoving(body: Body): boolean {
    return (this.#strides.get(body)?.gait ?? 'still') !== 'still';
  }

  /** Notes a report that changes something. Call it before the body is moved. */
  note(body: Body, to: Point, nowMs: number): void {
    const { at, characterId } = body;
    let stride = this.#strides.get(body);
    if (!stride) {
      const times = { heldSinceMs: nowMs, movedAtMs: -Infinity, changedAtMs: nowMs };
      stride = { characterId, gait: 'still', isRunning: false, metres: 0, ms: 0, ...times };
      this.#strides.set(body, stride);
    }
    stride.changedAtMs = nowMs;
    const metres = Math.sqrt((to.x - at.x) ** 2 + (to.y - at.y) ** 2);
    if (metres < SAME_SPOT_METRES || to.instance !== at.instance) return;
    this.#advance(stride, metres, nowMs);
    this.#fresh.add(stride);
  }

  /** Returns whether there was one. */
  end(body: Body): boolean {
    const stride = this.#strides.get(body);
    if (stride) this.#fresh.delete(stride);
    return this.#strides.delete(body);
  }

  /** Gives each gait that has changed to `announce`, and each body whose reports have come to rest to `stop`. */
  settle(
    nowMs: number,
    announce: (characterId: string, gait: Gait) => void,
    stop: (body: Body) => void,
  ): void {
    const fresh = [...this.#fresh];
    this.#fresh.clear();
    const boosted = this.#speeds.boostedAmong(fresh);
    for (const stride of fresh) {
      stride.gait = boosted.has(stride) ? 'riding' : stride.isRunning ? 'running' : 'walking';
      announce(stride.characterId, stride.gait);
    }
    for (const [body, stride] of this.#strides) {
      if (nowMs - stride.changedAtMs >= STILL_MS) stop(body);
      else if (stride.gait !== 'still' && nowMs - stride.movedAtMs >= STILL_MS)
        announce(stride.characterId, (stride.gait = 'still'));
    }
  }

  #advance(stride: Stride, metres: number, nowMs: number): void {
    const { walkMetresPerSecond: walk, runMetresPerSecond: run } = this.#settings;
    const elapsedMs = nowMs - stride.movedAtMs;
    stride.movedAtMs = nowMs;
    // When the first step began is not known, so it has no speed.
    if (elapsedMs > STILL_MS) {
      Object.assign(stride, { metres: 0, ms: 0, isRunning: false, heldSinceMs: nowMs });
      return;
    }
    const kept = Math.exp(-elapsedMs / AVERAGED_MS);
    const most = (2 * run * Math.max(elapsedMs, LEAST_LEAP_MS)) / 1000;
    stride.metres = stride.metres * kept + Math.min(metres, most);
    stride.ms = stride.ms * kept + elapsedMs;
    if (nowMs - stride.heldSinceMs < HOLD_MS) return;
    const threshold = walk + (run - walk) * (stride.isRunning ? WALKS_BELOW : RUNS_ABOVE);
    const isRunning = run > walk && (stride.metres * 1000) / stride.ms > threshold;
    if (isRunning !== stride.isRunning) Object.assign(stride, { isRunning, heldSinceMs: nowMs });
  }
}
