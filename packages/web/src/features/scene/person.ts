import type { Figure } from '@applejack/client';
import type { Point } from '@applejack/world/contract';
import { Container } from 'pixi.js';
import { TELEPORT_METRES, ease, gap, turn } from './easing.ts';
import { Figurine } from './figurine.ts';
import { liftOf } from './height.ts';
import { WITH_TEXTURES, ringPicture, shadowPicture } from './pictures.ts';
import { Tag } from './tag.ts';

const RISE_MS = 70;

const angleOf = ({ heading = 0 }: Figure): number => ((heading - 90) * Math.PI) / 180;

/** A character on the screen. */
export class Person {
  readonly container = new Container();
  readonly tag: Tag;
  /** Where the server last said that it is. */
  goal: Figure;
  at: Point;
  /** The way that it faces, in radians clockwise from the right. */
  heading: number;
  /** How far above its spot it is drawn, in metres. */
  lift: number;
  readonly #figurine: Figurine;
  readonly #figure: Container;
  readonly #shadow = shadowPicture();
  #walkedMetres = 0;

  constructor(figure: Figure, isOwn: boolean, tags: HTMLElement, redraw: () => void) {
    this.#figurine = new Figurine(redraw);
    this.#figure = this.#figurine.container;
    this.at = this.goal = figure;
    this.lift = liftOf(figure.z);
    if (isOwn) this.container.addChild(ringPicture(0.78));
    this.container.addChild(this.#shadow, this.#figure);
    this.#figure.rotation = this.heading = angleOf(figure);
    this.tag = new Tag(tags, isOwn ? 'person own' : 'person');
  }

  follow(figure: Figure): void {
    if (figure.heading !== this.goal.heading) this.heading = angleOf(figure);
    this.goal = figure;
    if (figure.look) this.#figurine.wear(figure.look);
  }

  get isMoving(): boolean {
    return this.#walkedMetres > 0;
  }

  /** Returns whether anything changed. One who is steered turns before the server says so. */
  moveTo(to: Point, elapsedMs: number, isSteered: boolean): boolean {
    const distance = gap(this.at, to);
    // A small correction at the end of a walk, or a teleport, must not spin the character round.
    if (isSteered && distance > elapsedMs / 600 && distance < TELEPORT_METRES)
      this.heading = Math.atan2(to.y - this.at.y, to.x - this.at.x);
    this.#walkedMetres = distance ? this.#walkedMetres + distance : 0;
    this.at = to;
    this.#figurine.stride(this.#walkedMetres);
    const [{ rotation }, { lift }] = [this.#figure, this];
    this.#figure.rotation = turn(rotation, this.heading, elapsedMs);
    this.lift = ease(lift, liftOf(this.goal.z), elapsedMs, RISE_MS);
    this.#figure.y = -this.lift;
    this.#figure.scale.set(1 + this.lift / 6);
    this.#shadow.alpha = Math.min(this.lift * 4, 1);
    this.container.position.set(to.x, to.y);
    return distance > 0 || rotation !== this.#figure.rotation || lift !== this.lift;
  }

  destroy(): void {
    this.container.destroy(WITH_TEXTURES);
    this.tag.destroy();
  }
}
