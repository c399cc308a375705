/** One call into a plugin. */
export interface Frame {
  /** Stands for its owner. */
  readonly label: number;
  /** Differs for each call. */
  readonly serial: number;
}

/** What the game's thread was doing at one moment. */
export interface Snapshot {
  /** Changes with each turn of the event loop. */
  readonly heartbeat: number;
  /** Changes while the kernel works through a large table. */
  readonly progress: number;
  /** Outermost first. */
  readonly frames: readonly Frame[];
  /** A plugin's callback that has just returned, if no other callback has begun since. */
  readonly returned?: Frame;
}

const [HEARTBEAT, PROGRESS, DEPTH, HAS_RETURNED, DEADLINE_MS, FRAMES] = [0, 1, 2, 3, 4, 5];
/** Deeper frames are counted, but not shown. */
const MAX_FRAMES = 32;

/** The calls into plugins that are running, in memory that one thread writes and another reads. */
export class SharedStack {
  readonly buffer: SharedArrayBuffer;
  readonly #cells: Int32Array;
  #serial = 0;

  constructor(buffer = new SharedArrayBuffer(4 * (FRAMES + 2 * MAX_FRAMES))) {
    this.buffer = buffer;
    this.#cells = new Int32Array(buffer);
  }

  get depth(): number {
    return this.#cells[DEPTH] ?? 0;
  }

  /** How long a plugin may hold the thread. 0 is for ever. */
  get deadlineMs(): number {
    return Atomics.load(this.#cells, DEADLINE_MS);
  }

  set deadlineMs(value: number) {
    Atomics.store(this.#cells, DEADLINE_MS, value);
  }

  /** Plain writes keep this cheap. A torn read spoils one sample, and no verdict rests on one. */
  push(label: number): void {
    const { depth } = this;
    if (depth < MAX_FRAMES) {
      this.#cells[FRAMES + 2 * depth] = label;
      this.#cells[FRAMES + 2 * depth + 1] = this.#serial = (this.#serial + 1) | 0;
    }
    this.#cells[DEPTH] = depth + 1;
  }

  popTo(depth: number): void {
    this.#cells[DEPTH] = depth;
  }

  setReturned(hasReturned: boolean): void {
    this.#cells[HAS_RETURNED] = hasReturned ? 1 : 0;
  }

  beat(): void {
    Atomics.add(this.#cells, HEARTBEAT, 1);
  }

  progress(): void {
    Atomics.add(this.#cells, PROGRESS, 1);
  }

  read(): Snapshot {
    const cell = (index: number): number => Atomics.load(this.#cells, index);
    const frameAt = (index: number): Frame => ({
      label: cell(FRAMES + 2 * index),
      serial: cell(FRAMES + 2 * index + 1),
    });
    const length = Math.min(cell(DEPTH), MAX_FRAMES);
    return {
      heartbeat: cell(HEARTBEAT),
      progress: cell(PROGRESS),
      frames: Array.from({ length }, (_, index) => frameAt(index)),
      returned: !length && cell(HAS_RETURNED) ? frameAt(0) : undefined,
    };
  }
}
