import type { Figure } from '@applejack/client';
import { npcPoseAt, type Area, type ShownNpc } from '@applejack/world/contract';
import { Container } from 'pixi.js';
import { gap } from './easing.ts';
import { Person } from './person.ts';
import type { Tag } from './tag.ts';

/** A stroll needs fewer frames than a player's own moves do, and a page that only watches stays cool. */
const FRAME_MS = 66;
const NAME_METRES = 9;
const MARGIN_METRES = 2;

const keyOf = ({ kind, id }: { kind: string; id: string }): string => `${kind} ${id}`;

/** The NPCs on the screen. Walkers are moved by the world's clock, with no word from the server. */
export class Extras {
  readonly container = new Container();
  readonly #all = new Map<string, { npc: ShownNpc; person: Person }>();
  readonly #layer: HTMLElement;
  readonly #nowMs: () => number;
  readonly #redraw: () => void;
  readonly #timer: ReturnType<typeof setInterval>;
  #screen: Area = { x: 0, y: 0, width: 0, height: 0 };

  constructor(layer: HTMLElement, nowMs: () => number, redraw: () => void) {
    this.#layer = layer;
    this.#nowMs = nowMs;
    this.#redraw = redraw;
    this.#timer = setInterval(() => {
      if (this.#isAnyWalkingOnScreen()) redraw();
    }, FRAME_MS);
  }

  get tags(): Tag[] {
    return [...this.#all.values()].map(({ person }) => person.tag);
  }

  show(npcs: readonly ShownNpc[]): void {
    const wanted = new Set(npcs.map(keyOf));
    for (const [key, { person }] of this.#all) {
      if (wanted.has(key)) continue;
      person.destroy();
      this.#all.delete(key);
    }
    for (const npc of npcs) {
      const known = this.#all.get(keyOf(npc))?.person;
      const person = known ?? new Person(this.#figureOf(npc), false, this.#layer, this.#redraw);
      if (!known) this.container.addChild(person.container);
      person.tag.element.className = 'tag npc';
      person.tag.write(npc.name, npc.caption);
      this.#all.set(keyOf(npc), { npc, person });
    }
    this.#redraw();
  }

  /** Returns whether that NPC is here to say it. */
  say(npc: { kind: string; id: string }, text: string): boolean {
    const tag = this.#all.get(keyOf(npc))?.person.tag;
    tag?.say(text, 'say');
    return tag !== undefined;
  }

  /** Returns whether any is still turning on the spot. */
  advance(screen: Area, elapsedMs: number): boolean {
    this.#screen = screen;
    const middle = { x: screen.x + screen.width / 2, y: screen.y + screen.height / 2 };
    let isTurning = false;
    for (const { npc, person } of this.#all.values()) {
      const figure = this.#figureOf(npc);
      const isStill = gap(person.at, figure) === 0;
      person.follow(figure);
      const hasChanged = person.moveTo(figure, isStill ? elapsedMs : FRAME_MS, false);
      isTurning ||= hasChanged && isStill;
      person.tag.isShown = gap(middle, figure) <= NAME_METRES;
      person.tag.moveTo({ x: figure.x, y: figure.y - person.lift - 0.8 });
    }
    return isTurning;
  }

  destroy(): void {
    clearInterval(this.#timer);
    this.show([]);
  }

  #figureOf(npc: ShownNpc): Figure {
    const { x, y, z = 0, heading } = npcPoseAt(npc, this.#nowMs());
    return { handle: 0, characterId: keyOf(npc), name: npc.name, look: npc.look, x, y, z, heading };
  }

  #isAnyWalkingOnScreen(): boolean {
    const { x, y, width, height } = this.#screen;
    return [...this.#all.values()].some(({ npc, person }) => {
      const now = npcPoseAt(npc, this.#nowMs());
      const isOnScreen =
        Math.abs(now.x - x - width / 2) < width / 2 + MARGIN_METRES &&
        Math.abs(now.y - y - height / 2) < height / 2 + MARGIN_METRES;
      return isOnScreen && (person.isMoving || gap(person.at, now) > 0);
    });
  }
}
