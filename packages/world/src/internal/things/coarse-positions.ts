import type { Signal } from '@applejack/core';
import type { Body } from '../movement/body-index.ts';
import { cellOf, cellsAround, type CellKey } from '../space/grid.ts';
import { isSamePoint, type Point } from '../space/points.ts';

const SQUARE_METRES = 4;

/** The centre of the square that a point is over, at the nearest of some heights as far apart. */
function squareOf({ x, y, z = 0, instance }: Point): Point {
  const centre = (metres: number): number =>
    (Math.floor(metres / SQUARE_METRES) + 0.5) * SQUARE_METRES;
  return { x: centre(x), y: centre(y), z: Math.round(z / SQUARE_METRES) * SQUARE_METRES, instance };
}

/** Knows roughly where viewers and carriers are, so that views of things do not run on every step. */
export class CoarsePositions {
  readonly #viewers: Signal;
  readonly #cells: Signal;
  readonly #squares = new Map<string, Point>();
  readonly #carriersByCell = new Map<CellKey, Set<string>>();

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
    const cells = cellsAround(point, metres + SQUARE_METRES);
    if (!cells) this.#cells.read();
    const carriers: string[] = [];
    for (const cell of cells ?? this.#carriersByCell.keys()) {
      this.#cells.read(cell);
      for (const characterId of this.#carriersByCell.get(cell) ?? []) carriers.push(characterId);
    }
    return carriers;
  }

  hasLeftSquare({ characterId, at }: Body): boolean {
    const before = this.#squares.get(characterId);
    return !before || !isSamePoint(before, squareOf(at));
  }

  /** Call it after a commit, with no point for one who has left. */
  update(characterId: string, point: Point | undefined, isCarrier: boolean): void {
    const before = this.#squares.get(characterId);
    if (before) this.#removeCarrier(characterId, cellOf(before));
    this.#viewers.changed(characterId);
    if (!point) {
      this.#squares.delete(characterId);
      return;
    }
    const square = squareOf(point);
    this.#squares.set(characterId, square);
    if (!isCarrier) return;
    const cell = cellOf(square);
    this.#carriersByCell.set(
      cell,
      (this.#carriersByCell.get(cell) ?? new Set<string>()).add(characterId),
    );
    this.#announce(cell);
  }

  #removeCarrier(characterId: string, cell: CellKey): void {
    const carriers = this.#carriersByCell.get(cell);
    if (!carriers?.delete(characterId)) return;
    if (!carriers.size) this.#carriersByCell.delete(cell);
    this.#announce(cell);
  }

  #announce(cell: CellKey): void {
    this.#cells.changed(cell);
    this.#cells.changed();
  }
}
