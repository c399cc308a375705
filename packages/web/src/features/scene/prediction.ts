import { step, type Point, type Terrain } from '@applejack/world/contract';
import { TELEPORT_METRES, gap, glide } from './easing.ts';

/** The longest delay to and from the server that is hidden. */
const MAX_LAG_MS = 600;
/** The server moves in ticks, so it is never exactly on the predicted path. */
const TOLERANCE_METRES = 0.25;
const NOWHERE: Point = { x: 0, y: 0 };

function nearestBetween(a: Point, b: Point, to: Point): Point {
  const [x, y] = [b.x - a.x, b.y - a.y];
  const share = Math.min(
    Math.max(((to.x - a.x) * x + (to.y - a.y) * y) / (x * x + y * y || 1), 0),
    1,
  );
  return { x: a.x + x * share, y: a.y + y * share };
}

/**
 * Where the player's own character is drawn. It moves as soon as a key is down, by the server's own
 * `step`. The server's reports are late, so they count as agreement if they lie on the recent path.
 */
export class Prediction {
  #at: Point;
  #confirmed: Point;
  /** How far the picture still is from where a correction put the character. */
  #drift = NOWHERE;
  #trail: (Point & { readonly atMs: number })[] = [];
  #nowMs = 0;

  constructor(at: Point) {
    this.#at = this.#confirmed = at;
  }

  get shown(): Point {
    return { x: this.#at.x + this.#drift.x, y: this.#at.y + this.#drift.y };
  }

  /** Whether the picture will stay as it is until a key is pressed or the server speaks. */
  get isSettled(): boolean {
    return !this.#trail.length && gap(this.shown, this.#confirmed) === 0;
  }

  /** Takes a position from the server. */
  confirm(point: Point): void {
    if (gap(point, this.#confirmed) === 0) return;
    const isTeleport = gap(point, this.#confirmed) > TELEPORT_METRES;
    this.#confirmed = point;
    if (isTeleport) [this.#at, this.#drift, this.#trail] = [point, NOWHERE, []];
    const [nearest] = this.#trail
      .map((each, index) => nearestBetween(each, this.#trail[index + 1] ?? this.#at, point))
      .sort((a, b) => gap(a, point) - gap(b, point));
    if (!nearest || gap(nearest, point) <= TOLERANCE_METRES) return;
    const [x, y] = [point.x - nearest.x, point.y - nearest.y];
    this.#at = { x: this.#at.x + x, y: this.#at.y + y };
    this.#drift = { x: this.#drift.x - x, y: this.#drift.y - y };
    this.#trail = this.#trail.map((each) => ({ ...each, x: each.x + x, y: each.y + y }));
  }

  /** `speed` is in metres a second. With no direction, it follows the server. */
  advance(terrain: Terrain, direction: Point, speed: number, elapsedMs: number): void {
    this.#nowMs += elapsedMs;
    this.#trail = this.#trail.filter(({ atMs }) => this.#nowMs - atMs < MAX_LAG_MS);
    this.#drift = glide(this.#drift, NOWHERE, elapsedMs);
    if (speed > 0 && (direction.x || direction.y)) {
      this.#trail.push({ ...this.#at, atMs: this.#nowMs });
      const to = step(terrain, this.#at, direction, (speed * elapsedMs) / 1000);
      const lead = gap(to, this.#confirmed);
      // A silent server is waited for, not run away from.
      if (lead <= (speed * MAX_LAG_MS) / 1000 || lead < gap(this.#at, this.#confirmed))
        this.#at = to;
    } else if (!this.#trail.length) {
      this.#at = glide(this.#at, this.#confirmed, elapsedMs);
    }
  }

  /** Follows the server from now on, as for a walk that it steers. */
  yieldToServer(): void {
    this.#trail = [];
  }
}
