import type { Point } from '@applejack/world/contract';

/** Words over the town. They are elements, which stay sharp, can be read aloud, and are only ever text. */
export class Tag {
  readonly element = document.createElement('div');
  readonly #title = document.createElement('b');
  readonly #caption = document.createElement('small');

  constructor(layer: HTMLElement, kind: string) {
    this.element.className = `tag ${kind}`;
    this.element.append(this.#title, this.#caption);
    layer.append(this.element);
  }

  write(title: string, caption = ''): void {
    if (this.#title.textContent !== title) this.#title.textContent = title;
    if (this.#caption.textContent !== caption) this.#caption.textContent = caption;
  }

  /** In metres. */
  moveTo({ x, y }: Point): void {
    this.element.style.translate = `calc(${x.toFixed(3)} * var(--metre)) calc(${y.toFixed(3)} * var(--metre))`;
  }

  /** Shows a speech bubble for about as long as it takes to read. */
  say(text: string, channel: string): void {
    const bubble = document.createElement('p');
    bubble.className = `bubble ${channel}`;
    bubble.textContent = text;
    this.#title.before(bubble);
    for (const old of [...this.element.querySelectorAll('.bubble')].slice(0, -2)) old.remove();
    setTimeout(() => bubble.remove(), 6_000 + text.length * 40);
  }
}
