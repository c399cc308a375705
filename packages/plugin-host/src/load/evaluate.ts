import { createRequire } from 'node:module';
import { compileFunction } from 'node:vm';

/** Runs a bundle, with these names in its scope. This is the only place where foreign code is loaded. */
export async function evaluate(
  code: string,
  names: { readonly script: string; readonly requireFrom: string },
  scope: Readonly<Record<string, unknown>>,
): Promise<void> {
  const bindings = { ...scope, require: createRequire(names.requireFrom) };
  const run = compileFunction(
    `'use strict'; return (async () => {\n${code}\n})();`,
    Object.keys(bindings),
    {
      filename: names.script,
      lineOffset: -1,
    },
  );
  await Reflect.apply(run, undefined, Object.values(bindings));
}
