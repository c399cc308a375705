import type { Point, ShownThing } from '@applejack/world/contract';
import { Container } from 'pixi.js';
import { ease, gap, turn } from './easing.ts';
import type { Person } from './person.ts';
import { WITH_TEXTURES, iconPicture, leafPicture, thingPicture } from './pictures.ts';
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
  readonly #tag: Tag;
  #openness = 0;
  /** A vehicle keeps the way it faces until it is driven off. */
  #heading = 0;
  #hasNewPicture = false;

  constructor(thing: ShownThing, tags: HTMLElement) {
    this.thing = thing;
    this.#tag = new Tag(tags, 'thing');
    if (thing.shape !== 'door') {
      if (thing.icon) void this.#showIcon(thing.icon);
      else this.container.addChild(thingPicture(thing));
      return;
    }
    const half = Math.max(thing.width, thing.height) / 2;
    for (const side of [-1, 1])
      this.container.addChild(leafPicture(half, thing.colour ?? '#a9713f')).x = side * half;
    if (thing.height > thing.width) this.container.rotation = Math.PI / 2;
  }

  /** Returns whether anything changed. */
  advance(people: ReadonlyMap<string, Person>, viewer: Point, elapsedMs: number): boolean {
    const { thing, container } = this;
    const before = this.#openness + container.rotation;
    const carrier = people.get(thing.carrierId ?? '');
    const { x, y } = carrier?.at ?? thing;
    if (carrier?.isMoving) this.#heading = carrier.heading;
    container.position.set(x, y);
    if (thing.shape === 'door') {
      const isWanted = [...people.values()].some(({ at }) => gap(at, thing) < DOORSTEP_METRES);
      const goal = thing.state.isClosed === true ? 0 : isWanted ? 1 : 0.25;
      this.#openness = ease(this.#openness, goal, elapsedMs, SWING_MS);
      container.children.forEach((leaf, index) => {
        leaf.rotation = index ? Math.PI + this.#openness * 1.5 : -this.#openness * 1.5;
      });
    } else if (carrier) {
      container.rotation = turn(container.rotation, this.#heading, elapsedMs, STEER_MS);
    }
    // A door's name is on its building's sign already.
    this.#tag.write(thing.shape === 'door' ? '' : thing.label, thing.caption);
    this.#tag.element.hidden = carrier !== undefined || gap(viewer, thing) > LABEL_METRES;
    if (!this.#tag.element.hidden) this.#tag.moveTo({ x, y: y + thing.height / 2 + 0.2 });
    const hasChanged = this.#hasNewPicture || before !== this.#openness + container.rotation;
    this.#hasNewPicture = false;
    return hasChanged;
  }

  destroy(): void {
    this.container.destroy(WITH_TEXTURES);
    this.#tag.element.remove();
  }

  async #showIcon(url: string): Promise<void> {
    const sprite = await iconPicture(url, this.thing).catch(() => thingPicture(this.thing));
    if (this.container.destroyed) sprite.destroy(WITH_TEXTURES);
    else this.container.addChild(sprite);
    this.#hasNewPicture = true;
  }
}
