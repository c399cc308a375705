import type { Point } from '@applejack/world/contract';
import { apart, type Box } from './apart.ts';

/** How much of each kind of tag is above its point, as in scene.css. */
const ABOVE = { person: 1, 'person own': 1, sign: 0.9, thing: 0 };

/** Words over the town. They are elements, which stay sharp, can be read aloud, and are only ever text. */
export class Tag {
  readonly element = document.createElement('div');
  isShown = true;
  readonly #title = document.createElement('b');
  readonly #caption = document.createElement('small');
  readonly #above: number;
  readonly #observer: ResizeObserver;
  #at: Point = { x: 0, y: 0 };
  #size = { width: 0, height: 0 };

  /** It is measured as its size changes, since measuring each frame would be slow. */
  constructor(layer: HTMLElement, kind: keyof typeof ABOVE) {
    this.#above = ABOVE[kind];
    this.element.className = `tag ${kind}`;
    this.element.append(this.#title, this.#caption);
    layer.append(this.element);
    this.#observer = new ResizeObserver(([entry]) => {
      // One that is hidden keeps its size, so that it does not pile up as it comes back.
      if (!entry || this.element.hidden) return;
      this.#size = { width: entry.contentRect.width, height: entry.contentRect.height };
      layer.dispatchEvent(new Event(RESIZED));
    });
    this.#observer.observe(this.element);
  }

  get rises(): boolean {
    return this.#above > 0;
  }

  get isSpeaking(): boolean {
    return this.element.firstChild !== this.#title;
  }

  write(title: string, caption = ''): void {
    if (this.#title.textContent !== title) this.#title.textContent = title;
    if (this.#caption.textContent !== caption) this.#caption.textContent = caption;
  }

  /** In metres. It takes effect at the next `keepApart`. */
  moveTo(at: Point): void {
    this.#at = at;
  }

  boxAt(metre: number): Box {
    const { width, height } = this.#size;
    const { x, y } = this.#at;
    return { left: x * metre - width / 2, top: y * metre - height * this.#above, width, height };
  }

  /** Shows it so many pixels below its point, or hides it. */
  place(shift: number | undefined): void {
    this.element.hidden = shift === undefined;
    if (shift === undefined) return;
    const { x, y } = this.#at;
    this.element.style.translate = `calc(${x.toFixed(3)} * var(--metre)) calc(${y.toFixed(3)} * var(--metre) + ${shift.toFixed(1)}px)`;
  }

  /** Shows a speech bubble for about as long as it takes to read. */
  say(text: string, channel: string): void {
    const bubble = document.createElement('p');
    bubble.className = `bubble ${channel}`;
    bubble.textContent = text;
    this.#title.before(bubble);
    this.element.hidden = false;
    for (const old of [...this.element.querySelectorAll('.bubble')].slice(0, -2)) old.remove();
    setTimeout(() => bubble.remove(), 6_000 + text.length * 40);
  }

  destroy(): void {
    this.#observer.disconnect();
    this.element.remove();
  }
}

/** The event that a layer gets when one of its tags changes size. */
export const RESIZED = 'tag-resized';

/** Places the tags so that none covers another. Speech is shown even where there is no room for it. */
export function keepApart(signs: readonly Tag[], tags: readonly Tag[], metre: number): void {
  const shiftOf = apart(signs.map((sign) => sign.boxAt(metre)));
  for (const tag of tags) {
    const shift = tag.isShown ? shiftOf(tag.boxAt(metre), tag.rises) : undefined;
    tag.place(shift ?? (tag.isSpeaking ? 0 : undefined));
  }
}
