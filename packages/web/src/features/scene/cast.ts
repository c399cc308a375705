import type { Figure } from '@applejack/client';
import type { DrawThing } from '@applejack/ui';
import type { Point, ShownThing } from '@applejack/world/contract';
import { Container } from 'pixi.js';
import { glide } from './easing.ts';
import { heightCaption } from './height.ts';
import { huddle, spread } from './huddle.ts';
import { Person } from './person.ts';
import { Prop, lookOf } from './prop.ts';
import { seatsIn, type Seat } from './seats.ts';
import type { Tag } from './tag.ts';

/** Everyone and everything in sight, kept in step with what the server says. */
export class Cast {
  readonly container = new Container();
  readonly people = new Map<string, Person>();
  /** By character. */
  conditions: ReadonlyMap<string, { conditions: string[]; conditionLabels: string[] }> = new Map();
  #drawers: ReadonlyMap<string, DrawThing> = new Map();
  readonly #onPainted: () => void;
  readonly #props = new Map<string, Prop>();
  readonly #propLayer = this.container.addChild(new Container());
  readonly #ownId: string;
  readonly #tags: HTMLElement;
  #names = new Map<string, string>();
  #seats = new Map<string, Seat>();

  constructor(ownId: string, tags: HTMLElement, onPainted: () => void) {
    this.#onPainted = onPainted;
    this.#ownId = ownId;
    this.#tags = tags;
  }

  showFigures(figures: readonly Figure[]): void {
    this.#names = new Map(figures.map(({ characterId, name }) => [characterId, name]));
    for (const [id, person] of this.people) {
      if (this.#names.has(id)) continue;
      person.destroy();
      this.people.delete(id);
    }
    for (const figure of figures) {
      const known = this.people.get(figure.characterId);
      const person =
        known ??
        new Person(figure, figure.characterId === this.#ownId, this.#tags, this.#onPainted);
      if (!known) this.container.addChild(person.container);
      this.people.set(figure.characterId, person);
      person.follow(figure);
    }
  }

  showThings(things: readonly ShownThing[]): void {
    this.#seats = seatsIn(things);
    const wanted = new Map(
      spread(things).map((thing) => [`${thing.kind} ${thing.id} ${lookOf(thing)}`, thing]),
    );
    for (const [key, prop] of this.#props) {
      if (wanted.has(key)) continue;
      prop.destroy();
      this.#props.delete(key);
    }
    for (const [key, thing] of wanted) {
      const known = this.#props.get(key);
      const prop = known ?? new Prop(thing, this.#tags, this.#onPainted);
      if (!known) this.#propLayer.addChild(prop.container);
      this.#props.set(key, prop);
      prop.show(thing, this.#drawers.get(thing.kind));
    }
  }

  /** Has client code draw these kinds of thing. */
  drawWith(drawers: ReadonlyMap<string, DrawThing>): void {
    this.#drawers = drawers;
    for (const prop of this.#props.values()) prop.show(prop.thing, drawers.get(prop.thing.kind));
  }

  /** The tags of people and of things, those that should stay where they are first. */
  get tags(): Tag[] {
    const own = this.people.get(this.#ownId);
    const others = [...this.people.values()].filter((person) => person !== own);
    return [own ?? [], others, [...this.#props.values()]].flat().map(({ tag }) => tag);
  }

  /** Returns whether anything moved. */
  advance(ownAt: Point, elapsedMs: number, isSteering: boolean): boolean {
    const own = this.people.get(this.#ownId);
    const place = huddle();
    if (own) place(own.goal);
    let hasMoved = false;
    for (const [id, person] of this.people) {
      const goal = person === own || this.#seats.has(id) ? person.goal : place(person.goal);
      const to = person === own ? ownAt : glide(person.at, goal, elapsedMs);
      hasMoved = person.moveTo(to, elapsedMs, isSteering && person === own) || hasMoved;
    }
    // Only once all have moved, or a passenger's name would trail the vehicle.
    for (const [id, person] of this.people) this.#dress(id, person);
    for (const prop of this.#props.values())
      hasMoved = prop.advance(this.people, ownAt, elapsedMs) || hasMoved;
    return hasMoved;
  }

  destroy(): void {
    this.showFigures([]);
    this.showThings([]);
  }

  /** Shows a character's name and conditions. One who is in a vehicle is only a name above it. */
  #dress(id: string, person: Person): void {
    const seat = this.#seats.get(id);
    const driver = seat && this.people.get(seat.driverId);
    const { conditionLabels = [] } = this.conditions.get(id) ?? {};
    person.container.visible = !driver;
    person.tag.write(
      this.#names.get(id) ?? '',
      driver ? '' : [...conditionLabels, ...heightCaption(person.goal.z)].join(', '),
    );
    const {
      at: { x, y },
      lift,
    } = driver ?? person;
    person.tag.moveTo({ x, y: y - lift - 0.8 - (driver ? (seat.number + 1) * 0.7 : 0) });
  }
}
