import type { Look } from '@applejack/characters/contract';
import { Container, type Sprite } from 'pixi.js';
import { handsOf, paintPerson } from './paint-person.ts';
import { WITH_TEXTURES, iconPicture, picture, shoePicture } from './pictures.ts';

const STRIDES_PER_METRE = 2.6;
const FRAME_MS = 260;
const HELD_SIZE = { width: 0.8, height: 0.8 };
const HANDS_FULL: readonly Look['pose'][] = ['lying', 'cuffed', 'hands-up'];

/** Draws a `Look` from above, facing right, around the origin. It is for characters and NPCs alike. */
export class Figurine {
  readonly container = new Container();
  readonly #shoes = [shoePicture(), shoePicture()];
  readonly #body = new Container();
  readonly #hand = new Container();
  readonly #redraw: () => void;
  #look: Look | undefined;
  #timer: ReturnType<typeof setInterval> | undefined;

  /** `redraw` is called when a held picture has arrived, and when a pose moves on. */
  constructor(redraw: () => void) {
    this.#redraw = redraw;
    this.container.addChild(...this.#shoes, this.#body, this.#hand);
    this.container.on('destroyed', () => clearInterval(this.#timer));
    this.stride(0);
  }

  /** It costs little while the look stays the same. */
  wear(look: Look): void {
    const before = this.#look;
    this.#look = look;
    if (look === before || JSON.stringify(look) === JSON.stringify(before)) return;
    for (const shoe of this.#shoes) shoe.visible = look.pose !== 'lying' && look.pose !== 'sitting';
    this.#hand.visible = !HANDS_FULL.includes(look.pose);
    if (look.held !== before?.held) this.#hold(look.held);
    this.#pose(look);
  }

  /** Puts the feet where they are after so long a walk. */
  stride(walkedMetres: number): void {
    const swing = Math.sin(walkedMetres * STRIDES_PER_METRE) * 0.36;
    this.#shoes.forEach((shoe, index) =>
      shoe.position.set(index ? swing : -swing, index ? 0.2 : -0.2),
    );
  }

  #pose(look: Look): void {
    const frames = handsOf(look).map((hands) => ({
      right: hands[1],
      sprite: picture(2, 1.8, (brush) => paintPerson(brush, look, hands)),
    }));
    replace(
      this.#body,
      frames.map(({ sprite }) => sprite),
    );
    let shown = 0;
    const show = (): void => {
      frames.forEach(({ right, sprite }, index) => {
        sprite.visible = index === shown % frames.length;
        if (sprite.visible) this.#hand.position.set(right.x + 0.28, right.y);
      });
      shown++;
      this.#redraw();
    };
    show();
    clearInterval(this.#timer);
    if (frames.length > 1 && !matchMedia('(prefers-reduced-motion: reduce)').matches)
      this.#timer = setInterval(show, FRAME_MS);
  }

  #hold(url: string | undefined): void {
    replace(this.#hand, []);
    if (url === undefined) return;
    iconPicture(url, HELD_SIZE).then(
      (sprite) => {
        if (this.container.destroyed || this.#look?.held !== url) sprite.destroy(WITH_TEXTURES);
        else replace(this.#hand, [sprite]);
        this.#redraw();
      },
      () => console.warn(`The picture ${url} cannot be shown.`),
    );
  }
}

function replace(parent: Container, sprites: readonly Sprite[]): void {
  for (const old of parent.removeChildren()) old.destroy(WITH_TEXTURES);
  for (const sprite of sprites) parent.addChild(sprite);
}
