import type { Area } from '@applejack/world/contract';
import { Container, Sprite, Texture } from 'pixi.js';

export const CHUNK_METRES = 12;
/** Chunks this far out of view are kept, so that pacing up and down paints nothing twice. */
const KEPT_METRES = 24;

export interface Painting {
  /** There is none where there is nothing to show. */
  readonly canvas: HTMLCanvasElement | undefined;
  /** When an animation in it next moves on. */
  readonly staleAtMs: number;
}

type Paint = (area: Area, pixelsPerMetre: number, nowMs: number) => Painting;

interface Chunk {
  readonly area: Area;
  readonly sprite: Sprite | undefined;
  readonly staleAtMs: number;
}

/** A picture of the whole town, painted in squares as they come into view. */
export class Chunks {
  readonly container = new Container();
  readonly #chunks = new Map<string, Chunk>();
  readonly #metres: number;
  readonly #paint: Paint;
  #pixelsPerMetre = 0;

  constructor(metres: number, paint: Paint) {
    this.#metres = metres;
    this.#paint = paint;
  }

  /** Gives the time at which what is in view must be covered again. */
  cover(view: Area, pixelsPerMetre: number, nowMs: number): number {
    for (const [key, { area, sprite, staleAtMs }] of this.#chunks) {
      const isFar =
        Math.abs(area.x - view.x - view.width / 2) > view.width / 2 + KEPT_METRES ||
        Math.abs(area.y - view.y - view.height / 2) > view.height / 2 + KEPT_METRES;
      if (!isFar && pixelsPerMetre === this.#pixelsPerMetre && nowMs < staleAtMs) continue;
      sprite?.destroy({ texture: true, textureSource: true });
      this.#chunks.delete(key);
    }
    this.#pixelsPerMetre = pixelsPerMetre;

    const side = this.#metres;
    let staleAtMs = Infinity;
    for (let row = Math.floor(view.y / side); row * side < view.y + view.height; row++) {
      for (let column = Math.floor(view.x / side); column * side < view.x + view.width; column++) {
        const chunk = this.#chunks.get(`${column} ${row}`) ?? this.#create(column, row, nowMs);
        this.#chunks.set(`${column} ${row}`, chunk);
        staleAtMs = Math.min(staleAtMs, chunk.staleAtMs);
      }
    }
    return staleAtMs;
  }

  #create(column: number, row: number, nowMs: number): Chunk {
    const [side, pixelsPerMetre] = [this.#metres, this.#pixelsPerMetre];
    const area = { x: column * side, y: row * side, width: side, height: side };
    const { canvas, staleAtMs } = this.#paint(area, pixelsPerMetre, nowMs);
    if (!canvas) return { area, sprite: undefined, staleAtMs };
    // Edges on whole pixels of the screen leave no seams.
    const edge = (index: number): number =>
      Math.round(index * side * pixelsPerMetre) / pixelsPerMetre;
    const sprite = new Sprite({
      texture: Texture.from({ resource: canvas, scaleMode: 'nearest' }, true),
      x: edge(column),
      y: edge(row),
      width: edge(column + 1) - edge(column),
      height: edge(row + 1) - edge(row),
    });
    return { area, sprite: this.container.addChild(sprite), staleAtMs };
  }
}
