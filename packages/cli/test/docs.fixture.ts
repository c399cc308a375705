import { readFileSync } from 'node:fs';

/** The examples of a page under docs/, in order. */
export function examplesIn(page, language = 'ts') {
  const text = readFileSync(new URL(`../../../docs/${page}`, import.meta.url), 'utf8');
  return [...text.matchAll(new RegExp(`\`{3}${language}\n(.*?)\`{3}`, 'gs'))].map(
    ([, code]) => code,
  );
}

/** The examples that begin with a comment naming their file, by that name. */
export function filesIn(page) {
  return Object.fromEntries(
    examplesIn(page, 'tsx?').flatMap(
      (code) =>
        /^\/\/ (plugins\/\S+)\n/
          .exec(code)
          ?.slice(1)
          .map((name) => [name, code]) ?? [],
    ),
  );
}
