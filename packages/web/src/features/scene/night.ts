import type { Area, Point } from '@applejack/world/contract';
import { Container } from 'pixi.js';
import type { TownMap } from '../../kit/play.ts';
import { Brush } from './brush.ts';
import { CHUNK_METRES, Chunks } from './chunks.ts';
import { isInterior, kindAt } from './survey.ts';

/** Dark enough to be night, and clear enough to tell people apart. */
const DARK = '#0b123899';
const WARM = '#ffc866';
const LAMP_METRES = 6;
const LAMP_SPACING_METRES = 14;

/** A street lamp stands at the kerb every so far, and on a grid in a square. */
function hasLamp(map: TownMap, column: number, row: number): boolean {
  const spacing = Math.max(Math.round(LAMP_SPACING_METRES / map.tileSize), 1);
  const [isAcross, isDown] = [column % spacing === 0, row % spacing === 0];
  const kind = kindAt(map, column, row);
  if (kind === 'paving') return isAcross && isDown;
  const isRoad = (across: number, down: number): boolean =>
    kindAt(map, column + across, row + down) === 'road';
  return (
    kind === 'pavement' &&
    ((isAcross && (isRoad(0, -1) || isRoad(0, 1))) || (isDown && (isRoad(-1, 0) || isRoad(1, 0))))
  );
}

function lampsAround(map: TownMap, { x, y, width, height }: Area): Point[] {
  const { tileSize } = map;
  const first = (metres: number): number => Math.floor((metres - LAMP_METRES) / tileSize);
  const lamps: Point[] = [];
  for (let row = first(y); row * tileSize < y + height + LAMP_METRES; row++)
    for (let column = first(x); column * tileSize < x + width + LAMP_METRES; column++)
      if (hasLamp(map, column, row))
        lamps.push({ x: (column + 0.5) * tileSize, y: (row + 0.5) * tileSize });
  return lamps;
}

function paintNight(map: TownMap, area: Area, pixelsPerMetre: number): HTMLCanvasElement {
  const brush = new Brush(area.width * pixelsPerMetre, area.height * pixelsPerMetre);
  const { context } = brush;
  context.scale(pixelsPerMetre, pixelsPerMetre);
  context.translate(-area.x, -area.y);
  const lamps = lampsAround(map, area);
  const porches = map.doors.map(({ x, y, width, height }) => ({
    x: x + width / 2,
    y: y + height / 2,
  }));

  function glow(colour: string, opacity: string): void {
    for (const { x, y } of [...lamps, ...porches]) {
      const gradient = context.createRadialGradient(x, y, 0.5, x, y, LAMP_METRES);
      gradient.addColorStop(0, colour + opacity);
      gradient.addColorStop(1, `${colour}00`);
      context.fillStyle = gradient;
      context.fillRect(x - LAMP_METRES, y - LAMP_METRES, LAMP_METRES * 2, LAMP_METRES * 2);
    }
  }
  const lightRooms = (colour: string): void => {
    for (const { x, y, width, height } of map.buildings) brush.box(colour, x, y, width, height);
  };

  brush.box(DARK, area.x, area.y, area.width, area.height);
  context.globalCompositeOperation = 'destination-out';
  glow('#000000', 'd0');
  lightRooms('#000000d8');
  context.globalCompositeOperation = 'source-over';
  glow(WARM, '38');
  lightRooms(`${WARM}1c`);
  for (const { x, y } of lamps) {
    brush.oval(`${WARM}70`, x, y, 0.42);
    brush.oval('#fff6d8', x, y, 0.22);
  }
  return brush.canvas;
}

/** The dark over the town, with buildings, doorways and street lamps lit. By day it costs nothing. */
export class Night {
  readonly container = new Container({ alpha: 0, visible: false });
  readonly #chunks: Chunks | undefined;

  constructor(map: TownMap) {
    if (isInterior(map)) return;
    this.#chunks = new Chunks(CHUNK_METRES, (area, pixelsPerMetre) => ({
      canvas: paintNight(map, area, Math.ceil(pixelsPerMetre / 2)),
      staleAtMs: Infinity,
    }));
    this.container.addChild(this.#chunks.container);
  }

  /** Takes a darkness from 0 to 1, and returns whether that is a change that shows. */
  darken(darkness: number): boolean {
    const before = this.container.alpha;
    this.container.alpha = Math.round(darkness * 64) / 64;
    this.container.visible = this.container.alpha > 0;
    return this.container.alpha !== before;
  }

  cover(view: Area, pixelsPerMetre: number): void {
    if (this.container.visible) this.#chunks?.cover(view, pixelsPerMetre, 0);
  }
}
