import type { PayloadOf } from '@applejack/core';
import type { Point, Streak } from '@applejack/world/contract';
import type { Cast } from './cast.ts';

/** Longer than any of their animations. */
const SHOWN_MS = 1000;

function flash(
  parent: Element,
  kind: string,
  values: Record<string, string | number>,
  text = '',
): void {
  const element = parent.appendChild(document.createElement('div'));
  element.className = kind;
  element.textContent = text;
  for (const [name, value] of Object.entries(values))
    element.style.setProperty(`--${name}`, String(value));
  setTimeout(() => element.remove(), SHOWN_MS);
}

/** Draws a streak among the tags. A hit ends where its victim is drawn, which in a crowd is not quite where it is. */
export function showStreak(
  tags: HTMLElement,
  cast: Cast,
  ownId: string,
  streak: PayloadOf<typeof Streak>,
): void {
  const { from, colour, hit } = streak;
  const to: Point = (hit && cast.people.get(hit.characterId)?.at) ?? streak.to;
  const [right, down] = [to.x - from.x, to.y - from.y];
  const line = { length: Math.hypot(right, down), angle: `${Math.atan2(down, right)}rad`, colour };
  flash(tags, 'streak', { x: from.x, y: from.y, ...line });
  if (!hit) return;
  flash(tags, 'burst', { x: to.x, y: to.y });
  flash(tags, 'score', { x: to.x, y: to.y }, hit.label);
  if (hit.characterId === ownId && tags.parentElement) flash(tags.parentElement, 'hurt', {});
}
