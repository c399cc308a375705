import { fileURLToPath } from 'node:url';
import { BadInput } from '@applejack/core';
import { readFolderFiles } from '@applejack/plugin-host';
import { MODULES } from '@applejack/server';
import { starterTown } from '@applejack/starter-town';
import { bootGame } from '@applejack/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';

/** `value` with the part that the turns lead to replaced. */
function damaged(value, [turn, ...rest], junk) {
  const keys = typeof value === 'object' && value !== null ? Object.keys(value) : [];
  if (turn === undefined || !keys.length) return junk;
  const key = keys[turn % keys.length];
  return Object.assign(Array.isArray(value) ? [...value] : { ...value }, {
    [key]: damaged(value[key], rest, junk),
  });
}

test(
  'damage anywhere in the starter content is accepted or refused by file, and never breaks the town',
  { timeout: 180_000 },
  async () => {
    const { content: documents, assets } = await readFolderFiles(fileURLToPath(starterTown));
    const content = Object.fromEntries(documents.map(({ file, value }) => [file, value]));
    const game = await bootGame({ modules: MODULES, content, assets });
    const ann = await game.join('Ann');
    const junk = fc.oneof(
      fc.constantFrom(null, -1, 0, 1e21, 0.5, '', '__proto__', 'constructor', [], {}),
      fc.jsonValue({ maxDepth: 2 }),
    );
    let refusedCount = 0;

    await fc.assert(
      fc.asyncProperty(
        fc.constantFrom(...Object.keys(content)),
        fc.array(fc.nat(), { minLength: 1, maxLength: 7 }),
        junk,
        async (file, turns, value) => {
          await game
            .reloadContent({ ...content, [file]: damaged(content[file], turns, value) })
            .catch((error) => {
              refusedCount++;
              expect(error).toBeInstanceOf(BadInput);
              expect(error.message).not.toMatch(
                /could not be checked|Cannot read|is not a function|is not iterable/,
              );
            });
          await Promise.all(
            ['inventory.carried', 'world.interactions', 'core.panels'].map((view) =>
              ann.view(view),
            ),
          );
          expect(game.takeErrors()).toEqual([]);
        },
      ),
      { seed: 5, numRuns: 80 },
    );
    expect(refusedCount).toBeGreaterThan(20);
    await game.stop();
  },
);
