import { expect, test } from 'vitest';
import { Detector } from './detector.ts';

const MB = 2 ** 20;
const LIMITS = { stallSamples: 200, growthBytes: 512 * MB };
const [A, B] = [1, 2];
const frame = (label, serial = 0) => ({ label, serial: serial * 10 + label });
const IDLE = { heartbeat: 0, progress: 0, rssBytes: 0, frames: [] };

/** The first verdict in 5,000 samples, and the sample at which it came. */
function verdictOn(sampleAt) {
  const detector = new Detector();
  for (let at = 1; at <= 5000; at++) {
    const finding = detector.take({ ...IDLE, ...sampleAt(at) }, LIMITS);
    if (finding && finding.kind !== 'suspect') return [finding.kind, finding.label, at];
  }
  return undefined;
}

test.each([
  ['a loop', () => ({ frames: [frame(A)] }), ['stall', A, 200]],
  ['a loop of calls to another', (at) => ({ frames: [frame(A), frame(B, at)] }), ['stall', A, 200]],
  [
    'a loop in another, called late',
    (at) => ({ frames: at < 20 ? [frame(A)] : [frame(A), frame(B)] }),
    ['stall', B, 200],
  ],
  [
    'a loop of awaits',
    (at) => (at % 3 ? { returned: frame(A, at) } : { frames: [frame(A, at), frame(B, at)] }),
    ['stall', A, 201],
  ],
  [
    "a loop after the server's own long work",
    (at) => ({ frames: at > 1000 ? [frame(A)] : [] }),
    ['stall', A, 1200],
  ],
  [
    'a loop after a large table',
    (at) => ({ progress: Math.min(at, 1000), frames: [frame(A)] }),
    ['stall', A, 1199],
  ],
  [
    'allocation in a loop of calls to another',
    (at) => ({ rssBytes: at * 20 * MB, frames: [frame(A), frame(B, at)] }),
    ['growth', A, 27],
  ],
  [
    'allocation in a timer',
    (at) => ({ heartbeat: at, rssBytes: at * 20 * MB, frames: at % 2 ? [] : [frame(B, at)] }),
    ['growth', B, 52],
  ],
])('the plugin is blamed for %s', (_what, sampleAt, verdict) => {
  expect(verdictOn(sampleAt)).toEqual(verdict);
});

test.each([
  ['a stall with no plugin', () => ({})],
  ['a stall after a callback has returned', () => ({ returned: frame(A) })],
  ['a stall that seldom calls it', (at) => ({ frames: at % 4 ? [] : [frame(A, at)] })],
  ['many slow plugins in a row', (at) => ({ frames: [frame(Math.ceil(at / 150))] })],
  ['being busy while the loop turns', (at) => ({ heartbeat: at >> 7, frames: [frame(A, at)] })],
  ['a large table', (at) => ({ progress: at, rssBytes: at * MB, frames: [frame(A)] })],
  ["the server's growth", (at) => ({ heartbeat: at, rssBytes: at * MB, returned: frame(A, at) })],
  [
    'garbage that is freed while others run',
    (at) => ({
      heartbeat: at,
      rssBytes: (at % 10) * 30 * MB,
      frames: at % 10 ? [frame(A, at)] : [],
    }),
  ],
  ['slow growth', (at) => ({ heartbeat: at, rssBytes: at * 0.2 * MB, frames: [frame(A, at)] })],
])('no plugin is blamed for %s', (_what, sampleAt) => {
  expect(verdictOn(sampleAt)).toBeUndefined();
});

test('a plugin is the suspect from its second sample until it returns', () => {
  const detector = new Detector();
  const suspects = [[frame(A)], [frame(A)], [frame(A)], []].map(
    (frames, at) => detector.take({ ...IDLE, heartbeat: at < 3 ? 0 : 1, frames }, LIMITS)?.label,
  );
  expect(suspects).toEqual([undefined, A, A, undefined]);
});
