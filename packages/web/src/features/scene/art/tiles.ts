import type { Area, MapArt } from '@applejack/world/contract';

const WITHOUT_FLIPS = 0x0fffffff;

export type Picture = HTMLImageElement | HTMLCanvasElement;
type Tileset = MapArt['tilesets'][number];
type Size = Pick<Area, 'width' | 'height'>;

/** A part of an image. */
export interface Frame extends Area {
  readonly image: number;
}

export interface Tile {
  readonly tileset: Tileset;
  readonly still: Frame;
  /** Each with the time into the animation at which it ends. */
  readonly frames: readonly { readonly frame: Frame | undefined; readonly endsAtMs: number }[];
}

/** What a tile shows at a time, and until when. */
export function frameAt(
  { still, frames }: Tile,
  nowMs: number,
): { frame: Frame | undefined; untilMs: number } {
  const intoMs = nowMs % (frames.at(-1)?.endsAtMs ?? 0);
  const current = frames.find(({ endsAtMs }) => intoMs < endsAtMs);
  return current
    ? { frame: current.frame, untilMs: nowMs - intoMs + current.endsAtMs }
    : { frame: still, untilMs: Infinity };
}

/** Finds the picture of each global id. */
export class Tiles {
  readonly #art: Pick<MapArt, 'tilesets' | 'tileWidth' | 'tileHeight'>;
  readonly #images: readonly (Size | undefined)[];
  readonly #known = new Map<number, Tile | undefined>();

  constructor(
    art: Pick<MapArt, 'tilesets' | 'tileWidth' | 'tileHeight'>,
    images: readonly (Size | undefined)[],
  ) {
    this.#art = art;
    this.#images = images;
  }

  get(globalId: number): Tile | undefined {
    const id = globalId & WITHOUT_FLIPS;
    if (!this.#known.has(id)) this.#known.set(id, this.#find(id));
    return this.#known.get(id);
  }

  /** How far a tile on a layer can reach beyond its cell, in pixels, whichever way it is turned. */
  overhangOf(globalId: number): number {
    const tile = this.get(globalId);
    if (!tile) return 0;
    const { tileWidth, tileHeight } = this.#art;
    const { x, y } = tile.tileset.offset;
    const longest = Math.max(tile.still.width, tile.still.height, tileWidth, tileHeight);
    return longest - Math.min(tileWidth, tileHeight) + Math.max(Math.abs(x), Math.abs(y));
  }

  #find(globalId: number): Tile | undefined {
    const tileset = this.#art.tilesets.findLast(({ firstId }) => firstId <= globalId);
    if (!tileset) return undefined;
    const id = globalId - tileset.firstId;
    const still = this.#frameOf(tileset, id);
    let endsAtMs = 0;
    const frames = (tileset.animations.find((each) => each.id === id)?.frames ?? []).map(
      (each) => ({
        frame: this.#frameOf(tileset, each.id),
        endsAtMs: (endsAtMs += each.ms),
      }),
    );
    return still && { tileset, still, frames };
  }

  #frameOf({ sheet, pictures }: Tileset, id: number): Frame | undefined {
    if (!sheet) {
      const picture = pictures.find((each) => each.id === id);
      const size = picture && this.#images[picture.image];
      return (
        size && {
          ...picture,
          width: picture.width ?? size.width,
          height: picture.height ?? size.height,
        }
      );
    }
    // As in Tiled, the image as it is now says how many columns there are.
    const { image, tileWidth: width, tileHeight: height, margin, spacing } = sheet;
    const columns = Math.floor(
      ((this.#images[image]?.width ?? 0) - margin + spacing) / (width + spacing),
    );
    if (columns < 1) return undefined;
    const x = margin + (id % columns) * (width + spacing);
    return { image, x, y: margin + Math.floor(id / columns) * (height + spacing), width, height };
  }
}
