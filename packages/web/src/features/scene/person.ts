import type { Figure } from '@applejack/client';
import type { Point } from '@applejack/world/contract';
import { Container } from 'pixi.js';
import { TELEPORT_METRES, gap, turn } from './easing.ts';
import { WITH_TEXTURES, personPicture, ringPicture, shoePicture } from './pictures.ts';
import { Tag } from './tag.ts';

const STRIDES_PER_METRE = 2.6;

/** A character on the screen. */
export class Person {
  readonly container = new Container();
  readonly tag: Tag;
  /** Where the server last said that it is. */
  goal: Point;
  at: Point;
  /** The way that it last moved, in radians. */
  heading = Math.PI / 2;
  readonly #shoes = [shoePicture(), shoePicture()];
  #walkedMetres = 0;

  constructor(figure: Figure, isOwn: boolean, tags: HTMLElement) {
    this.at = this.goal = figure;
    if (isOwn) this.container.addChild(ringPicture(0.78));
    this.container.addChild(...this.#shoes, personPicture(figure.characterId));
    this.container.rotation = this.heading;
    this.tag = new Tag(tags, isOwn ? 'person own' : 'person');
  }

  get isMoving(): boolean {
    return this.#walkedMetres > 0;
  }

  /** Returns whether anything changed. */
  moveTo(to: Point, elapsedMs: number): boolean {
    const distance = gap(this.at, to);
    // A small correction at the end of a walk, or a teleport, must not spin the character round.
    if (distance > elapsedMs / 600 && distance < TELEPORT_METRES)
      this.heading = Math.atan2(to.y - this.at.y, to.x - this.at.x);
    this.#walkedMetres = distance ? this.#walkedMetres + distance : 0;
    this.at = to;
    const swing = Math.sin(this.#walkedMetres * STRIDES_PER_METRE) * 0.36;
    this.#shoes.forEach((shoe, index) =>
      shoe.position.set(index ? swing : -swing, index ? 0.2 : -0.2),
    );
    const before = this.container.rotation;
    this.container.rotation = turn(before, this.heading, elapsedMs);
    this.container.position.set(to.x, to.y);
    return distance > 0 || before !== this.container.rotation;
  }

  destroy(): void {
    this.container.destroy(WITH_TEXTURES);
    this.tag.destroy();
  }
}
