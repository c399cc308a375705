import { step } from '@applejack/world/contract';
import { expect, test } from 'vitest';
import { Prediction } from './prediction.ts';

const FIELD = { tileSize: 1, walls: Array.from({ length: 60 }, () => '.'.repeat(60)) };
const START = { x: 5, y: 5 };
const EAST = { x: 1, y: 0 };
const NONE = { x: 0, y: 0 };
const TICK_MS = 50;

/** Holds a key for 20 ticks against a server that is `lagTicks` away, and gives each tick's x. */
function walk({ lagTicks, serverSpeed = 4 }) {
  const prediction = new Prediction(START);
  let server = START;
  const shown = Array.from({ length: 80 }, (_, tick) => {
    prediction.advance(FIELD, tick < 20 ? EAST : NONE, 4, TICK_MS);
    if (tick >= lagTicks && tick < 20 + lagTicks)
      server = step(FIELD, server, EAST, (serverSpeed * TICK_MS) / 1000);
    prediction.confirm(server);
    return prediction.shown.x;
  });
  return { shown, server, prediction };
}

test.each([0, 3, 8])(
  'with %i ticks of lag a walk starts at once and never steps back',
  (lagTicks) => {
    const { shown, server, prediction } = walk({ lagTicks });
    expect(shown[0]).toBeCloseTo(5.2);
    expect(shown[19]).toBeCloseTo(9);
    expect(shown).toEqual(shown.toSorted((a, b) => a - b));
    expect(prediction.shown).toEqual(server);
    expect(prediction.isSettled).toBe(true);
  },
);

test.each([0, 1, 8])(
  'a server that moves the character at %i m/s has the last word',
  (serverSpeed) => {
    const { shown, server, prediction } = walk({ lagTicks: 2, serverSpeed });
    expect(Math.max(...shown)).toBeLessThan(server.x + 2.5);
    expect(prediction.shown).toEqual(server);
  },
);

test('a wall stops the picture without waiting for the server', () => {
  const prediction = new Prediction({ x: 0.5, y: 0.5 });
  for (let tick = 0; tick < 10; tick++)
    prediction.advance({ tileSize: 1, walls: ['..#'] }, EAST, 4, TICK_MS);
  expect(prediction.shown.x).toBe(1.75);
});

test('a teleport is not smoothed', () => {
  const prediction = new Prediction(START);
  prediction.advance(FIELD, EAST, 4, TICK_MS);
  prediction.confirm({ x: 50, y: 50 });
  expect(prediction.shown).toEqual({ x: 50, y: 50 });
});
