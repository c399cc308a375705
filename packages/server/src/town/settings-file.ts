import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { BadInput, type Path, type SourceDocument } from '@applejack/core';
import { readDocument } from '@applejack/plugin-host';

/** The file that makes a folder a town. */
export const SETTINGS_FILE = 'applejack.yaml';

const VARIABLE = /\$(\$?)\{(\w+)\}/g;

/** The variables that settings can name. */
export type Environment = Readonly<Record<string, string | undefined>>;

/** The town's settings, with each `${NAME}` filled in from the environment. `$${NAME}` is literal. */
export async function readSettings(
  town: string,
  environment: Environment,
): Promise<SourceDocument> {
  const path = join(town, SETTINGS_FILE);
  if (!existsSync(path)) {
    throw new BadInput(
      `${town} is not a town: it has no ${SETTINGS_FILE}. Make one with "applejack init".`,
    );
  }
  const document = await readDocument(path, SETTINGS_FILE);
  const filled = new Set<string>();
  const gaps: { path: Path; message: string }[] = [];

  const fill = (value: unknown, at: Path): unknown => {
    if (Array.isArray(value)) return value.map((part, index) => fill(part, [...at, index]));
    if (typeof value === 'object' && value !== null) {
      return Object.fromEntries(
        Object.entries(value).map(([key, part]) => [key, fill(part, [...at, key])]),
      );
    }
    if (typeof value !== 'string') return value;
    return value.replace(VARIABLE, (whole: string, escape: string, name: string) => {
      if (escape) return whole.slice(1);
      const text = Object.hasOwn(environment, name) ? environment[name] : undefined;
      if (text === undefined)
        gaps.push({ path: at, message: `the environment variable ${name} is not set` });
      filled.add(JSON.stringify(at));
      return text ?? '';
    });
  };

  return {
    ...document,
    value: fill(document.value, []),
    gaps,
    isFromEnvironment: (at) => filled.has(JSON.stringify(at)),
  };
}
