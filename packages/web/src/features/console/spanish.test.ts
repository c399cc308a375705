import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { spanish } from './spanish.ts';

const folder = fileURLToPath(new URL('.', import.meta.url));
const placeholders = (sentence: string) => sentence.match(/\{\w+\}/g)?.sort();

test('Spanish has exactly the sentences that the console says, with their placeholders', () => {
  const said = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => /(?<!\.test)\.tsx?$/.test(name))
    .flatMap((name) => [
      ...readFileSync(join(folder, name), 'utf8').matchAll(/\bsay\(\s*(['"])(.*?)\1/g),
    ])
    .map((found) => found[2]);
  expect(new Set(Object.keys(spanish))).toEqual(new Set(said));
  for (const [english, translation] of Object.entries(spanish))
    expect(placeholders(translation), english).toEqual(placeholders(english));
});
