import type { DrawThing } from '@applejack/ui';
import type { Point, ShownThing } from '@applejack/world/contract';
import { Container, type Sprite } from 'pixi.js';
import { ease, gap, turn } from './easing.ts';
import { liftOf } from './height.ts';
import type { Person } from './person.ts';
import { WITH_TEXTURES, drawnPicture, iconPicture, leafPicture, thingPicture } from './pictures.ts';
import { Tag } from './tag.ts';

const SWING_MS = 110;
const STEER_MS = 130;
/** An unlocked door swings open for whoever comes this near. */
const DOORSTEP_METRES = 2.2;
const LABEL_METRES = 7;

/** What a thing's picture depends on. */
export function lookOf({ shape, width, height, colour, icon }: ShownThing): string {
  return [shape, width, height, colour, icon].join();
}

/** A door, a vehicle or another thing on the screen. */
export class Prop {
  readonly container = new Container();
  thing: ShownThing;
  readonly tag: Tag;
  /** What client code draws it with, and the state that it was last drawn in. */
  #drawn: { draw: DrawThing | undefined; state: string } | undefined;
  #leaves: readonly Sprite[] = [];
  #openness = 0;
  /** A vehicle keeps the way it faces until it is driven off. */
  #heading = 0;
  readonly #onPainted: () => void;

  constructor(thing: ShownThing, tags: HTMLElement, onPainted: () => void) {
    this.#onPainted = onPainted;
    this.thing = thing;
    this.tag = new Tag(tags, 'thing');
  }

  /** Paints it again if its `draw`, or the state that `draw` is given, has changed. */
  show(thing: ShownThing, draw: DrawThing | undefined): void {
    this.thing = thing;
    const drawn = { draw, state: draw ? JSON.stringify(thing.state) : '' };
    if (this.#drawn?.draw === draw && this.#drawn?.state === drawn.state) return;
    this.#drawn = drawn;
    void this.#paint(draw).then((sprites) => {
      const isWanted = this.#drawn === drawn && !this.container.destroyed;
      for (const old of isWanted ? this.container.removeChildren() : sprites)
        old.destroy(WITH_TEXTURES);
      if (!isWanted) return;
      this.container.addChild(...sprites);
      this.#leaves = sprites.length > 1 ? sprites : [];
      if (thing.shape === 'door')
        this.container.rotation =
          this.#leaves.length && thing.height > thing.width ? Math.PI / 2 : 0;
      this.#onPainted();
    });
  }

  /** Returns whether anything changed. */
  advance(people: ReadonlyMap<string, Person>, viewer: Point, elapsedMs: number): boolean {
    const { thing, container } = this;
    const before = this.#openness + container.rotation;
    const carrier = people.get(thing.carrierId ?? '');
    const { x, y: spotY } = carrier?.at ?? thing;
    const y = spotY - (thing.shape === 'door' ? 0 : (carrier?.lift ?? liftOf(thing.z)));
    if (carrier?.isMoving) this.#heading = carrier.heading;
    container.position.set(x, y);
    if (thing.shape === 'door') {
      const isWanted = [...people.values()].some(({ at }) => gap(at, thing) < DOORSTEP_METRES);
      const goal = thing.state.isClosed === true ? 0 : isWanted ? 1 : 0.25;
      this.#openness = ease(this.#openness, goal, elapsedMs, SWING_MS);
      this.#leaves.forEach((leaf, index) => {
        leaf.rotation = index ? Math.PI + this.#openness * 1.5 : -this.#openness * 1.5;
      });
    } else if (carrier) {
      container.rotation = turn(container.rotation, this.#heading, elapsedMs, STEER_MS);
    }
    // A door's name is on its building's sign already.
    this.tag.write(thing.shape === 'door' ? '' : thing.label, thing.caption);
    this.tag.isShown = carrier === undefined && gap(viewer, thing) <= LABEL_METRES;
    this.tag.moveTo({ x, y: y + thing.height / 2 + 0.2 });
    return before !== this.#openness + container.rotation;
  }

  destroy(): void {
    this.container.destroy(WITH_TEXTURES);
    this.tag.destroy();
  }

  /** One sprite, or a door's two leaves. A picture that fails gives way to the next. */
  async #paint(draw: DrawThing | undefined): Promise<Sprite[]> {
    const { thing } = this;
    const own =
      draw &&
      (await drawnPicture(draw, thing).catch((error: unknown) => {
        console.warn(`The client code that draws ${thing.kind} threw.`, error);
      }));
    if (own) return [own];
    if (thing.shape === 'door') {
      const half = Math.max(thing.width, thing.height) / 2;
      return [-half, half].map((x) =>
        Object.assign(leafPicture(half, thing.colour ?? '#a9713f'), { x }),
      );
    }
    if (!thing.icon) return [thingPicture(thing)];
    return [await iconPicture(thing.icon, thing).catch(() => thingPicture(thing))];
  }
}
