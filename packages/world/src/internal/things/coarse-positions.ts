import type { Signal } from '@applejack/core';
import type { Body } from '../movement/body-index.ts';
import { cellOf, cellsAround } from '../space/grid.ts';
import type { Point } from '../space/terrain.ts';

const SQUARE_METRES = 4;

/** The centre of the square that a point is in. */
function squareOf({ x, y }: Point): Point {
  const centre = (metres: number): number =>
    (Math.floor(metres / SQUARE_METRES) + 0.5) * SQUARE_METRES;
  return { x: centre(x), y: centre(y) };
}

/** Knows roughly where viewers and carriers are, so that views of things do not run on every step. */
export class CoarsePositions {
  readonly #viewers: Signal;
  readonly #cells: Signal;
  readonly #squares = new Map<string, Point>();
  readonly #carriersByCell = new Map<number, Set<string>>();

  constructor(viewers: Signal, cells: Signal) {
    this.#viewers = viewers;
    this.#cells = cells;
  }

  /** Nothing for one who is offline. */
  of(characterId: string): Point | undefined {
    this.#viewers.read(characterId);
    return this.#squares.get(characterId);
  }

  /** All carriers within `metres`, and some that are a little further. */
  carriersAround(point: Point, metres: number): string[] {
    return cellsAround(point, metres + SQUARE_METRES).flatMap((cell) => {
      this.#cells.read(String(cell));
      return [...(this.#carriersByCell.get(cell) ?? [])];
    });
  }

  hasLeftSquare({ characterId, at }: Body): boolean {
    const before = this.#squares.get(characterId);
    const now = squareOf(at);
    return before?.x !== now.x || before.y !== now.y;
  }

  /** Call it after a commit, with no point for one who has left. */
  update(characterId: string, point: Point | undefined, isCarrier: boolean): void {
    const before = this.#squares.get(characterId);
    if (before && this.#carriersByCell.get(cellOf(before))?.delete(characterId)) {
      this.#cells.changed(String(cellOf(before)));
    }
    this.#viewers.changed(characterId);
    this.#squares.delete(characterId);
    if (!point) return;
    this.#squares.set(characterId, squareOf(point));
    if (!isCarrier) return;
    const cell = cellOf(point);
    this.#carriersByCell.set(
      cell,
      (this.#carriersByCell.get(cell) ?? new Set<string>()).add(characterId),
    );
    this.#cells.changed(String(cell));
  }
}
