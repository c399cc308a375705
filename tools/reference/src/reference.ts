import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { SHARED_MODULES, checkTown } from '@applejack/server';
import { starterTown } from '@applejack/starter-town';
import { Source } from './declarations.ts';
import { pageOf, type Material } from './page.ts';

const ROOT = fileURLToPath(new URL('../../../', import.meta.url));
export const DOCS: string = join(ROOT, 'docs');

const LIBRARIES = ['mechanics', 'testing', 'client', 'ui'];

const links = (ids: readonly string[]): string =>
  ids.map((id) => `[${id}](reference/${id}.md)`).join(', ');

const index = (modules: readonly string[]): string => `# Reference

Every export of the kernel, the modules and the libraries, with its signature and doc comment. Each package
has a page, which \`npm run reference\` writes from the code.

| Part | Pages |
| --- | --- |
| The kernel | ${links(['core'])} |
| Modules | ${links(modules)} |
| Libraries | ${links(LIBRARIES)} |

- An event, command, view or query has the name that clients and the journal use and, in brackets, the export
  that code imports. A module's are also in its \`/contract\` entry, which needs no \`dependsOn\`.
- Fields are in TypeScript's notation, with \`integer\` for a whole number. A running server gives their limits
  at \`/api/openapi.json\`.
- A type that is not on the page that names it is on core's, or on that of the module that exports it.
`;

/** The schemas of settings and content, which only a booted town has. */
async function starterSchemas(): Promise<Material['schemas']> {
  const folder = await mkdtemp(join(tmpdir(), 'applejack-reference-'));
  try {
    await cp(starterTown, folder, { recursive: true });
    const { schemas, problems } = await checkTown(folder);
    if (!schemas) throw new Error(problems.join('\n'));
    return schemas;
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** Each page's text by its path in `DOCS`, and the exports that lack a doc comment. */
export async function generate(): Promise<{ pages: Map<string, string>; undocumented: string[] }> {
  const modules = Object.keys(SHARED_MODULES)
    .flatMap((name) => /^@applejack\/(.+)\/contract$/.exec(name)?.[1] ?? [])
    .sort();
  const ids = ['core', ...modules, ...LIBRARIES];
  const source = new Source(ROOT, ids);
  const material = {
    source,
    exports: new Map(ids.map((id) => [id, source.exportsOf(id)])),
    entries: SHARED_MODULES,
    schemas: await starterSchemas(),
  };
  const pages = new Map([['reference.md', index(modules)]]);
  const undocumented = [];
  for (const id of ids) {
    const page = pageOf(id, material);
    pages.set(`reference/${id}.md`, page.text);
    undocumented.push(...page.undocumented);
  }
  return { pages, undocumented };
}
