import type { Point, ShownMarker } from '@applejack/world/contract';
import { t } from '../../kit/language.ts';
import type { Box } from './apart.ts';
import { gap } from './easing.ts';
import { boxAround, isFree, lastFreeSpot } from './free-spot.ts';
import type { Person } from './person.ts';
import type { Stage } from './stage.ts';

/** This near, the ring on the ground says enough. */
const HERE_METRES = 3;
const MEASURE_MS = 500;
const PADDING = 12;

function element<K extends keyof HTMLElementTagNameMap>(
  name: K,
  parent: HTMLElement,
  className = '',
): HTMLElementTagNameMap[K] {
  return parent.appendChild(Object.assign(document.createElement(name), { className }));
}

/** One marker: a ring on the ground, and a button that points at it. */
class Pin {
  readonly root: HTMLElement;
  readonly ring: HTMLElement;
  readonly button: HTMLButtonElement;
  readonly arrow: HTMLElement;
  readonly label: HTMLElement;
  readonly distance: HTMLElement;
  marker: ShownMarker;
  size = { width: 0, height: 0 };

  constructor(marker: ShownMarker, layer: HTMLElement, onPress: (point: Point) => void) {
    this.marker = marker;
    this.root = element('div', layer, 'pin');
    this.ring = element('i', this.root, 'ring');
    this.button = element('button', this.root);
    this.arrow = element('i', this.button, 'arrow');
    this.label = element('b', this.button);
    this.distance = element('small', this.button);
    this.button.addEventListener('click', (event) => {
      event.stopPropagation();
      // Otherwise the space bar would press it again.
      if (event.detail) this.button.blur();
      onPress({ x: this.marker.x, y: this.marker.y });
    });
  }
}

/** The markers over the town. One that is out of view is at the edge of what the HUD leaves free. */
export class Pins {
  readonly #pins = new Map<string, Pin>();
  readonly #layer: HTMLElement;
  readonly #onPress: (point: Point) => void;
  readonly #redraw: () => void;
  readonly #timer = setInterval(() => this.#measure(), MEASURE_MS);
  #cards: Box[] = [];
  #measured = '';

  constructor(host: HTMLElement, onPress: (point: Point) => void, redraw: () => void) {
    this.#layer = element('div', host, 'pins');
    this.#onPress = onPress;
    this.#redraw = redraw;
  }

  show(markers: readonly ShownMarker[]): void {
    for (const [id, { root }] of this.#pins) {
      if (markers.some((marker) => marker.id === id)) continue;
      root.remove();
      this.#pins.delete(id);
    }
    for (const marker of markers) {
      const pin = this.#pins.get(marker.id) ?? new Pin(marker, this.#layer, this.#onPress);
      this.#pins.set(marker.id, pin);
      pin.marker = marker;
      pin.root.style.setProperty('--tint', marker.colour);
      if (pin.label.textContent === marker.label) continue;
      pin.label.textContent = marker.label;
      this.#measure();
    }
    this.#redraw();
  }

  place({ world, metre }: Stage, ownAt: Point, people: ReadonlyMap<string, Person>): void {
    const screen = { width: innerWidth, height: innerHeight };
    const taken = [...this.#cards];
    for (const { marker, ring, button, arrow, distance, size } of this.#pins.values()) {
      const at = people.get(marker.characterId ?? '')?.at ?? marker;
      const target = { x: world.x + at.x * metre, y: world.y + at.y * metre };
      ring.style.translate = `${target.x}px ${target.y}px`;
      ring.style.width = `${2 * metre}px`;
      const metres = gap(ownAt, at);
      button.style.visibility = metres < HERE_METRES ? 'hidden' : '';
      const words = t('{metres} m', { metres: Math.round(metres) });
      if (distance.textContent !== words) distance.textContent = words;
      const below = { x: target.x, y: target.y + metre + size.height / 2 };
      const spot = isFree(boxAround(below, size), screen, taken)
        ? below
        : lastFreeSpot(target, size, screen, taken);
      taken.push(boxAround(spot, size));
      button.style.translate = `${spot.x.toFixed(1)}px ${spot.y.toFixed(1)}px`;
      arrow.style.rotate = `${Math.atan2(target.y - spot.y, target.x - spot.x).toFixed(2)}rad`;
    }
  }

  destroy(): void {
    clearInterval(this.#timer);
    this.#layer.remove();
  }

  /** Now and then, since measuring at each frame would be slow. */
  #measure(): void {
    if (!this.#pins.size) return;
    this.#cards = [...document.querySelectorAll('.hud .card, .hud .chips')]
      .map((card) => card.getBoundingClientRect())
      .filter(({ width }) => width > 0)
      .map(({ left, top, width, height }) => ({ left, top, width, height }));
    const sizes = [...this.#pins.values()].map((pin) => {
      const { offsetWidth, offsetHeight } = pin.button;
      return (pin.size = { width: offsetWidth + PADDING, height: offsetHeight + PADDING });
    });
    const measured = JSON.stringify([this.#cards, sizes]);
    if (measured !== this.#measured) this.#redraw();
    this.#measured = measured;
  }
}
