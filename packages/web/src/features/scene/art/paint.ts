import type { Area, MapArt } from '@applejack/world/contract';
import { Brush } from '../brush.ts';
import type { Painting } from '../chunks.ts';
import type { LoadedArt, LoadedLayer } from './load.ts';
import { frameAt, type Tile } from './tiles.ts';

const FLIPPED_ACROSS = 0x80000000;
const FLIPPED_DOWN = 0x40000000;
const FLIPPED_DIAGONALLY = 0x20000000;
/** What is off the map, and under it where it has no tile and no colour of its own. */
const VOID = '#16141c';

type Layer<Type> = Extract<MapArt['below'][number], { type: Type }>;

interface Request {
  readonly side: 'below' | 'above';
  /** In tiles. */
  readonly area: Area;
  /** The size of the whole map. */
  readonly columns: number;
  readonly rows: number;
  readonly pixelsPerTile: number;
  readonly nowMs: number;
}

/** Draws layers as Tiled does, on a context whose unit is the map's pixel. */
class LayerPainter {
  staleAtMs = Infinity;
  isBlank = true;
  readonly #context: CanvasRenderingContext2D;
  readonly #loaded: LoadedArt;
  readonly #nowMs: number;

  constructor(context: CanvasRenderingContext2D, loaded: LoadedArt, nowMs: number) {
    this.#context = context;
    this.#loaded = loaded;
    this.#nowMs = nowMs;
  }

  paint(source: LoadedLayer, area: Area): void {
    const { layer } = source;
    const view = { ...area, x: area.x - layer.x, y: area.y - layer.y };
    this.#context.save();
    this.#context.globalAlpha = layer.opacity;
    this.#context.translate(layer.x, layer.y);
    if (layer.type === 'tiles') this.#paintCells(source, layer, view);
    else if (layer.type === 'objects') this.#paintObjects(source, layer, view);
    else this.#paintImage(source, layer, view);
    this.#context.restore();
  }

  #paintCells(source: LoadedLayer, { columns }: Layer<'tiles'>, view: Area): void {
    const { ids, overhang } = source;
    const { tileWidth, tileHeight, renderOrder } = this.#loaded.art;
    const span = (start: number, length: number, side: number, count: number): number[] => {
      const first = Math.max(0, Math.floor((start - overhang) / side));
      const end = Math.min(count, Math.ceil((start + length + overhang) / side));
      return Array.from({ length: end - first }, (_, index) => first + index);
    };
    const across = span(view.x, view.width, tileWidth, columns);
    const down = span(view.y, view.height, tileHeight, ids.length / columns);
    if (renderOrder.startsWith('left')) across.reverse();
    if (renderOrder.endsWith('up')) down.reverse();

    for (const row of down) {
      for (const column of across) {
        const id = ids[row * columns + column] ?? 0;
        const tile = this.#loaded.tiles.get(id);
        if (!tile) continue;
        const { width, height } = tile.tileset.fitsGrid
          ? { width: tileWidth, height: tileHeight }
          : tile.still;
        this.#paintTile(source, tile, id, {
          x: column * tileWidth,
          y: (row + 1) * tileHeight - height,
          width,
          height,
        });
      }
    }
  }

  #paintObjects(source: LoadedLayer, { objects }: Layer<'objects'>, view: Area): void {
    for (const object of objects) {
      const tile = this.#loaded.tiles.get(object.tile);
      if (!tile) continue;
      const {
        still,
        tileset: { anchor, offset },
      } = tile;
      const [width, height] = [object.width || still.width, object.height || still.height];
      const reach = Math.hypot(
        width * (1 + Math.abs(offset.x) / still.width),
        height * (1 + Math.abs(offset.y) / still.height),
      );
      const isOutside =
        Math.abs(object.x - view.x - view.width / 2) > reach + view.width / 2 ||
        Math.abs(object.y - view.y - view.height / 2) > reach + view.height / 2;
      if (isOutside) continue;
      this.#context.save();
      this.#context.translate(object.x, object.y);
      this.#context.rotate((object.rotation * Math.PI) / 180);
      this.#paintTile(source, tile, object.tile, {
        x: -anchor.x * width,
        y: -anchor.y * height,
        width,
        height,
      });
      this.#context.restore();
    }
  }

  #paintImage(
    { imageAt }: LoadedLayer,
    { image, repeatsX, repeatsY }: Layer<'image'>,
    view: Area,
  ): void {
    const picture = imageAt(image);
    const pattern = picture && this.#context.createPattern(picture, 'repeat');
    if (!pattern) return;
    const [x, width] = repeatsX ? [view.x, view.width] : [0, picture.width];
    const [y, height] = repeatsY ? [view.y, view.height] : [0, picture.height];
    this.#context.fillStyle = pattern;
    this.#context.fillRect(x, y, width, height);
    this.isBlank = false;
  }

  #paintTile({ imageAt }: LoadedLayer, tile: Tile, id: number, box: Area): void {
    const { frame, untilMs } = frameAt(tile, this.#nowMs);
    this.staleAtMs = Math.min(this.staleAtMs, untilMs);
    const picture = frame && imageAt(frame.image);
    if (!picture) return;
    this.isBlank = false;

    const { offset, keepsAspect } = tile.tileset;
    let [scaleX, scaleY] = [box.width / frame.width, box.height / frame.height];
    if (keepsAspect) scaleX = scaleY = Math.min(scaleX, scaleY);
    const [width, height] = [frame.width * scaleX, frame.height * scaleY];
    // A tile that is turned keeps its bottom left corner.
    const shift = id & FLIPPED_DIAGONALLY ? (box.height - box.width) / 2 : 0;
    const context = this.#context;
    context.save();
    context.translate(
      box.x + box.width / 2 + offset.x * scaleX + shift,
      box.y + box.height / 2 + offset.y * scaleY + shift,
    );
    context.scale(id & FLIPPED_ACROSS ? -1 : 1, id & FLIPPED_DOWN ? -1 : 1);
    if (id & FLIPPED_DIAGONALLY) context.transform(0, 1, 1, 0, 0, 0);
    context.drawImage(
      picture,
      frame.x,
      frame.y,
      frame.width,
      frame.height,
      -width / 2,
      -height / 2,
      width,
      height,
    );
    context.restore();
  }
}

/** Paints an area of the layers that are below the characters, or of those above. */
export function paintArt(
  loaded: LoadedArt,
  { side, area, columns, rows, pixelsPerTile, nowMs }: Request,
): Painting {
  if (side === 'above' && !loaded.above.length) return { canvas: undefined, staleAtMs: Infinity };
  const { tileWidth, tileHeight, background = VOID } = loaded.art;
  const brush = new Brush(area.width * pixelsPerTile, area.height * pixelsPerTile);
  const { canvas, context } = brush;
  if (side === 'below') brush.box(VOID, 0, 0, canvas.width, canvas.height);

  const view = {
    x: area.x * tileWidth,
    y: area.y * tileHeight,
    width: area.width * tileWidth,
    height: area.height * tileHeight,
  };
  context.imageSmoothingEnabled = pixelsPerTile < Math.max(tileWidth, tileHeight);
  context.scale(pixelsPerTile / tileWidth, pixelsPerTile / tileHeight);
  context.translate(-view.x, -view.y);
  context.rect(0, 0, columns * tileWidth, rows * tileHeight);
  context.clip();
  if (side === 'below') brush.box(background, view.x, view.y, view.width, view.height);

  const painter = new LayerPainter(context, loaded, nowMs);
  for (const layer of loaded[side]) painter.paint(layer, view);
  return {
    canvas: side === 'above' && painter.isBlank ? undefined : canvas,
    staleAtMs: painter.staleAtMs,
  };
}
