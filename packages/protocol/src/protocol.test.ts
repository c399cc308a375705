import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  ServerMessage,
  applyPatch,
  decodeMoves,
  encodeMoves,
  encodeMoves3d,
  ViewUpdates,
  type Answer,
} from './index.ts';

test('moves come back to the centimetre', () => {
  const metres = fc.integer({ min: 0, max: 2 ** 24 - 1 }).map((cm) => cm / 100);
  const move = fc.record({ handle: fc.integer({ min: 0, max: 65_535 }), x: metres, y: metres });
  fc.assert(
    fc.property(fc.array(move), (moves) => {
      expect(decodeMoves(encodeMoves(moves))).toEqual(moves);
    }),
    { seed: 1 },
  );
});

test('3D moves come back with their signs, heights and headings', () => {
  const metres = fc.integer({ min: -3_200_000, max: 3_200_000 }).map((cm) => cm / 100);
  const heading = fc.nat(35_999).map((hundredths) => hundredths / 100);
  const move = fc.record({ handle: fc.nat(65_535), x: metres, y: metres, z: metres, heading });
  fc.assert(
    fc.property(fc.array(move), (moves) => {
      expect(decodeMoves(encodeMoves3d(moves))).toEqual(moves);
    }),
    { seed: 1 },
  );
  expect(decodeMoves(encodeMoves3d([{ handle: 1, x: 0, y: 0, heading: 359.999 }]))).toEqual([
    { handle: 1, x: 0, y: 0, z: 0, heading: 0 },
  ]);
});

test('a watcher that applies every update holds the latest answer', () => {
  const key = fc.constantFrom(
    'a',
    'b',
    'a/b',
    '~0',
    '',
    '0',
    'length',
    'constructor',
    'prototype',
    'toJSON',
  );
  const { json } = fc.letrec((tie) => ({
    json: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(null, 0, 1, 'x', true),
      fc.array(tie('json'), { maxLength: 3 }),
      fc.dictionary(key, tie('json'), { maxKeys: 3, noNullPrototype: true }),
    ),
  }));
  const padding = 'so that a patch is shorter than the whole'.repeat(20);
  const answer = fc.oneof(
    { weight: 9, arbitrary: json.map((part): Answer => ({ ok: true, value: { padding, part } })) },
    { weight: 1, arbitrary: fc.constant<Answer>({ ok: false, code: 'no', message: 'No.' }) },
  );
  let patchCount = 0;
  fc.assert(
    fc.property(fc.array(answer, { minLength: 2 }), (answers) => {
      let held: Answer | undefined;
      const updates = new ViewUpdates(1);
      answers.forEach((next) => {
        const update = updates.to(next);
        const message = update && ServerMessage.parse(JSON.parse(update));
        if (message?.type === 'view') held = message.answer;
        if (message?.type === 'patch' && held && ++patchCount)
          held = applyPatch(held, message.patch);
        expect(held).toEqual(next);
      });
    }),
    { seed: 1, numRuns: 500 },
  );
  expect(patchCount).toBeGreaterThan(500);
});

function updateBetween(last: Answer, next: Answer) {
  const updates = new ViewUpdates(1);
  updates.to(last);
  return updates.to(next);
}

test('an unchanged view sends nothing', () => {
  expect(updateBetween({ ok: true, value: [1] }, { ok: true, value: [1] })).toBeUndefined();
});

test('a list of shared items is patched by who came and who left', () => {
  const people = Array.from({ length: 40 }, (_, id) => ({ id, name: `Person number ${id}` }));
  const answerOf = (list): Answer => ({ ok: true, value: { list } });
  const last = answerOf(people.slice(0, 30));
  expect(JSON.parse(updateBetween(last, answerOf(people.slice(1, 31)))).patch).toEqual([
    { op: 'remove', path: '/value/list/0' },
    { op: 'add', path: '/value/list/29', value: people[30] },
  ]);

  const list = fc.oneof(fc.subarray(people), fc.array(fc.constantFrom(...people, 1, 2, null)));
  const property = fc.property(list, list, (before, after) => {
    const message = JSON.parse(updateBetween(answerOf(before), answerOf(after)) ?? '{"patch":[]}');
    expect(message.answer ?? applyPatch(answerOf(before), message.patch)).toEqual(answerOf(after));
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
