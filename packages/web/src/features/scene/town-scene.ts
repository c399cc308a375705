import type { Figure } from '@applejack/client';
import {
  withClosedDoors,
  type Point,
  type ShownThing,
  type Terrain,
} from '@applejack/world/contract';
import type { Renderer } from 'pixi.js';
import type { TownMap } from '../../kit/play.ts';
import { Cast } from './cast.ts';
import { gap } from './easing.ts';
import { Night } from './night.ts';
import { Extras } from './extras.ts';
import { Pins } from './pins.ts';
import { WITH_TEXTURES, ringPicture } from './pictures.ts';
import { unmappedPlaces } from './plan-bounds.ts';
import { Prediction } from './prediction.ts';
import { Scenery } from './scenery.ts';
import { Stage } from './stage.ts';
import { STILL, type Heading } from './steering.ts';
import { opensDownwards } from './survey.ts';
import { Tag, keepApart } from './tag.ts';

/** The town as one character sees it. */
export class TownScene {
  readonly cast: Cast;
  readonly extras: Extras;
  readonly pins: Pins;
  readonly stage: Stage;
  /** In metres a second. */
  speeds = { walkMetresPerSecond: 0, runMetresPerSecond: 0 };
  readonly #map: TownMap;
  readonly #ownId: string;
  readonly #tags: HTMLElement;
  readonly #scenery: Scenery;
  readonly #night: Night;
  readonly #marker = ringPicture(0.4);
  readonly #signs: Tag[] = [];
  #terrain: Terrain;
  #prediction: Prediction | undefined;
  #heading = STILL;

  constructor(
    renderer: Renderer,
    tags: HTMLElement,
    map: TownMap,
    ownId: string,
    page: { readonly nowMs: () => number; readonly runTo: (point: Point) => void },
  ) {
    this.#map = this.#terrain = map;
    this.#ownId = ownId;
    this.#tags = tags;
    this.#scenery = new Scenery(map, () => this.stage.wake());
    this.#night = new Night(map);
    this.cast = new Cast(ownId, tags, () => this.stage.wake());
    this.extras = new Extras(tags, page.nowMs, () => this.stage.wake());
    this.pins = new Pins(tags.parentElement ?? tags, page.runTo, () => this.stage.wake());
    this.stage = new Stage(renderer, (elapsedMs) => this.#advance(elapsedMs));
    this.stage.world.addChild(
      this.#scenery.below,
      this.#marker,
      this.extras.container,
      this.cast.container,
      this.#scenery.above,
      this.#night.container,
    );
    this.#marker.visible = false;
    const plots = unmappedPlaces(map).map((place) => ({ ...place, colour: undefined }));
    for (const building of [...map.buildings, ...plots]) {
      const { label, x, y, width, height, colour } = building;
      // Above the way in, where those who come can read it.
      const top = opensDownwards(map, building) ? y + height - map.tileSize * 1.2 : y;
      const sign = new Tag(tags, 'sign');
      this.#signs.push(sign);
      sign.write(label);
      sign.moveTo({ x: x + width / 2, y: top });
      sign.place(0);
      if (colour) sign.element.style.setProperty('--tint', colour);
    }
  }

  showFigures(figures: readonly Figure[]): void {
    this.cast.showFigures(figures);
    const own = figures.find(({ characterId }) => characterId === this.#ownId);
    if (own) (this.#prediction ??= new Prediction(own)).confirm(own);
    this.stage.wake();
  }

  showThings(things: readonly ShownThing[]): void {
    const closed = new Set(
      things
        .filter(({ shape, state }) => shape === 'door' && state.isClosed === true)
        .map(({ id }) => id),
    );
    this.#terrain = withClosedDoors(
      this.#map,
      this.#map.doors.filter(({ id }) => closed.has(id)),
    );
    this.cast.showThings(things);
    this.stage.wake();
  }

  /** From 0 by day to 1 at night. */
  darken(darkness: number): void {
    if (this.#night.darken(darkness)) this.stage.wake();
  }

  steer(heading: Heading): void {
    this.#heading = heading;
    this.#marker.visible = false;
    this.stage.wake();
  }

  /** Marks where the server has been asked to walk. */
  headFor(point: Point | undefined): void {
    this.#prediction?.yieldToServer();
    this.#marker.visible = point !== undefined;
    if (point) this.#marker.position.set(point.x, point.y);
    this.stage.wake();
  }

  /** The point of the town under a point of the screen. */
  pointAt(x: number, y: number): Point {
    const { world, metre } = this.stage;
    return { x: (x - world.x) / metre, y: (y - world.y) / metre };
  }

  destroy(): void {
    this.stage.destroy();
    this.#scenery.stop();
    this.cast.destroy();
    this.extras.destroy();
    this.pins.destroy();
    this.stage.world.destroy(WITH_TEXTURES);
    for (const sign of this.#signs) sign.destroy();
  }

  #advance(elapsedMs: number): boolean {
    const prediction = this.#prediction;
    if (!prediction) return false;
    const speed = this.#heading.run
      ? this.speeds.runMetresPerSecond
      : this.speeds.walkMetresPerSecond;
    prediction.advance(this.#terrain, this.#heading, speed, elapsedMs);
    const at = prediction.shown;
    const hasMoved = this.cast.advance(
      at,
      elapsedMs,
      this.#heading.x !== 0 || this.#heading.y !== 0,
    );
    if (gap(at, this.#marker) < 0.8) this.#marker.visible = false;

    const { world, metre, pixelsPerMetre } = this.stage;
    this.stage.lookAt(at.x, at.y);
    const screen = {
      ...this.pointAt(0, 0),
      width: innerWidth / metre,
      height: innerHeight / metre,
    };
    for (const layer of [this.#scenery, this.#night]) layer.cover(screen, pixelsPerMetre);
    const isTurning = this.extras.advance(screen, elapsedMs);
    this.pins.place(this.stage, at, this.cast.people);
    this.#tags.parentElement?.style.setProperty('--metre', `${metre}px`);
    this.#tags.style.translate = `${world.x}px ${world.y}px`;
    keepApart(this.#signs, [...this.cast.tags, ...this.extras.tags], metre);
    return hasMoved || isTurning || !prediction.isSettled;
  }
}
