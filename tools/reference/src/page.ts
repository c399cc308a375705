import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { MODULES, SHARED_MODULES, checkTown } from '@applejack/server';
import { starterTown } from '@applejack/starter-town';
import { z } from 'zod';
import { declarationsUnder, type Declaration } from './declarations.ts';
import { fieldsOf, fieldsOfSchema, plain, settingsIn, type Shape } from './shapes.ts';

const ROOT = fileURLToPath(new URL('../../../', import.meta.url));
export const REFERENCE_FILE: string = join(ROOT, 'docs', 'reference.md');

const INTRODUCTION = `# Reference

What the kernel and each module offer a plugin. \`npm run reference\` writes this page from the code. Each
package's README has its rules, and a running server describes every field's type at \`/api/openapi.json\`.
Plugins can also import [@applejack/mechanics](../packages/mechanics/README.md).

A row gives the name that clients and the journal use and, below it, the export that code imports. A
module's events, notices, commands, views and queries are also in its \`/contract\` entry, which needs
no \`dependsOn\`.`;

const Definition = z.looseObject({
  name: z.string(),
  description: z.string().optional(),
  alias: z.string().optional(),
  permission: z.object({ name: z.string() }).optional(),
});
type Exported = Declaration & { readonly value: z.output<typeof Definition> };
type Schemas = Readonly<Record<'settings' | 'content', Shape>>;

const code = (text: string | undefined): string => (text ? `\`${text}\`` : '');

function table(headings: readonly string[], rows: readonly (readonly string[])[]): string[] {
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return rows.length ? [[headings, headings.map(() => '---'), ...rows].map(line).join('\n')] : [];
}

function section(id: string, { settings, content }: Schemas): string[] {
  const declared = declarationsUnder(join(ROOT, 'packages', id, 'src'));
  const entry = SHARED_MODULES[`@applejack/${id}`] ?? {};
  const unlisted = new Set(Object.keys(entry));
  const made = (definer: string): Exported[] =>
    declared.flatMap((each) => {
      const value = Definition.safeParse(Reflect.get(entry, each.identifier)).data;
      if (!value || each.definer !== definer) return [];
      unlisted.delete(each.identifier);
      return { ...each, value };
    });
  const commentOn = (name: string): string =>
    declared.find(({ identifier, isExported }) => isExported && identifier === name)?.comment ?? '';
  const panels = declared
    .filter(({ definer }) => definer === 'definePanel')
    .map(({ name, identifier }) => code(name ?? identifier));
  const named = ({ identifier, value }: Exported): string =>
    `${code(value.name)}<br>${code(identifier)}`;
  const facts = (heading: string, definer: string): string[] =>
    table(
      [heading, 'Payload', 'Meaning'],
      made(definer).map((each) => [
        named(each),
        fieldsOfSchema(each.value.schema, 'output'),
        each.comment,
      ]),
    );
  const calls = (heading: string, definer: string): string[] =>
    table(
      [heading, 'Input', 'Value', 'Permission', 'Meaning'],
      made(definer).map((each) => {
        const { input, output, permission, alias, description = each.comment } = each.value;
        return [
          named(each),
          fieldsOfSchema(input, 'input'),
          fieldsOfSchema(output, 'output'),
          code(permission?.name),
          alias ? `${description}. Typed as ${code(`/${alias}`)}` : description,
        ];
      }),
    );
  const entryOf = (kind: string): Shape =>
    plain(plain(content.properties?.[kind]).additionalProperties);
  const own = settings.properties?.[id];

  return [
    `## [@applejack/${id}](../packages/${id}/README.md)`,
    ...table(
      ['Service', 'Methods', 'Meaning'],
      made('defineService').map(({ identifier, methods, comment }) => [
        code(identifier),
        methods.map(code).join(', '),
        comment,
      ]),
    ),
    ...table(
      ['Registry', 'Entry', 'Meaning'],
      made('defineRegistry').map(({ identifier, typeArgument, comment }) => [
        code(identifier),
        code(typeArgument),
        comment,
      ]),
    ),
    ...facts('Cancellable event', 'defineCancellableEvent'),
    ...facts('Fact', 'defineEvent'),
    ...facts('Notice', 'defineNotice'),
    ...calls('Command', 'defineCommand'),
    ...calls('View', 'defineView'),
    ...calls('Query', 'defineQuery'),
    ...table(
      ['Content', 'Fields', 'Meaning'],
      made('defineContentKind').map((each) => [
        named(each),
        fieldsOf(entryOf(each.value.name)),
        each.comment,
      ]),
    ),
    ...table(
      ['Permission', 'Default roles', 'Meaning'],
      made('definePermission').map((each) => [
        named(each),
        z.array(z.string()).parse(each.value.roles).join(', '),
        each.value.description ?? '',
      ]),
    ),
    ...table(['Setting', 'Values', 'Default'], own ? settingsIn(own, id) : []),
    ...table(
      ['Other export', 'Meaning'],
      [...unlisted].sort().map((name) => [code(name), commentOn(name)]),
    ),
    ...(panels.length ? [`Panels: ${panels.join(', ')}.`] : []),
  ];
}

/** The page's text, from the source's comments and from the definitions of a booted town. */
export async function writeUp(): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'applejack-reference-'));
  try {
    await cp(starterTown, folder, { recursive: true });
    const { schemas, problems } = await checkTown(folder);
    if (!schemas) throw new Error(problems.join('\n'));
    const ids = ['core', ...MODULES.map(({ id }) => id).sort()];
    const contents = ids.map((id) => `[${id}](#applejack${id})`).join(' · ');
    return `${[INTRODUCTION, contents, ...ids.flatMap((id) => section(id, schemas))].join('\n\n')}\n`;
  } finally {
    await rm(folder, { recursive: true });
  }
}
