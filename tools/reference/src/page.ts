import type ts from 'typescript';
import { z } from 'zod';
import type { Export, Source } from './declarations.ts';
import { plain, settingsIn, typeOf, typeOfSchema, type Shape } from './shapes.ts';
import { mentionsOf, signaturesOf, type Signature } from './signatures.ts';

/** What the pages are written from. */
export interface Material {
  readonly source: Source;
  /** By package. */
  readonly exports: ReadonlyMap<string, readonly Export[]>;
  /** The loaded entries of the kernel and the modules, by their full names. */
  readonly entries: Readonly<Record<string, object>>;
  readonly schemas: Readonly<Record<'settings' | 'content', Shape>>;
}

const Definition = z.looseObject({
  name: z.string(),
  description: z.string().optional(),
  alias: z.string().optional(),
  roles: z.array(z.string()).optional(),
  permission: z.object({ name: z.string() }).optional(),
});
type Definition = z.output<typeof Definition>;

/** The definitions that are described from their loaded values, and not as code. */
const HEADINGS = new Map([
  ['defineCancellableEvent', 'Cancellable events'],
  ['defineEvent', 'Facts'],
  ['defineNotice', 'Notices'],
  ['defineCommand', 'Commands'],
  ['defineView', 'Views'],
  ['defineQuery', 'Queries'],
  ['defineContentKind', 'Content'],
  ['definePermission', 'Permissions'],
]);

const code = (text: string | undefined): string => (text ? `\`${text}\`` : '');

const section = (heading: string, blocks: readonly string[]): string[] =>
  blocks.length ? [`## ${heading}`, ...blocks] : [];

const codeBlock = (signatures: readonly Signature[]): string[] =>
  signatures.length ? [`\`\`\`ts\n${signatures.map(({ text }) => text).join('\n\n')}\n\`\`\``] : [];

function table(headings: readonly string[], rows: readonly (readonly string[])[]): string[] {
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return rows.length ? [[headings, headings.map(() => '---'), ...rows].map(line).join('\n')] : [];
}

function listItem(
  { entries, schemas }: Material,
  { identifier, comment }: Export,
  value: Definition,
): string {
  const names = new Map(
    Object.values(entries).flatMap((entry) =>
      Object.entries(entry).map(([name, each]): [unknown, string] => [each, name]),
    ),
  );
  const kind = schemas.content.properties?.[value.name];
  const details = {
    Payload: 'schema' in value && !kind ? typeOfSchema(value.schema, 'output', names) : '',
    Entry: kind && typeOf(plain(plain(kind).additionalProperties)),
    Input: typeOfSchema(value.input, 'input', names),
    Value: typeOfSchema(value.output, 'output', names),
    Permission: value.permission?.name,
    'Typed as': value.alias && `/${value.alias}`,
    'Default roles': value.roles?.join('`, `'),
  };
  const meaning = [value.description && `${value.description}.`, comment].filter(Boolean).join(' ');
  return [
    `- **${code(value.name)}** (${code(identifier)}): ${meaning}`,
    ...Object.entries(details).flatMap(([label, text]) =>
      text ? `  - ${label}: ${code(text)}` : [],
    ),
  ].join('\n');
}

/** The types that the signatures lead to, and that no page has as an export. */
function unexported({ source, exports }: Material, signatures: readonly Signature[]): Signature[] {
  const seen = new Set<ts.Declaration>(
    [...exports.values()].flat().flatMap(({ declarations }) => declarations),
  );
  const all = [...signatures];
  for (const signature of all)
    for (const declaration of mentionsOf(source, signature)) {
      if (seen.has(declaration)) continue;
      seen.add(declaration);
      all.push(signaturesOf(source, [declaration]));
    }
  return all.slice(signatures.length);
}

/** One package's page, and the values on it that have neither a doc comment nor a description. */
export function pageOf(id: string, material: Material): { text: string; undocumented: string[] } {
  const { source, exports, entries, schemas } = material;
  const entry = entries[`@applejack/${id}`] ?? {};
  const exported = exports.get(id) ?? [];
  const definitionOf = ({ identifier, definer = '' }: Export): Definition | undefined =>
    HEADINGS.has(definer) ? Definition.parse(Reflect.get(entry, identifier)) : undefined;
  const asCode = exported
    .filter((each) => !definitionOf(each))
    .map((each) => ({ ...each, ...signaturesOf(source, each.declarations) }));
  const services = asCode.filter(({ definer }) => definer === 'defineService');
  const registries = asCode.filter(({ definer }) => definer === 'defineRegistry');
  const others = asCode.filter((each) => !services.includes(each) && !registries.includes(each));
  const settings = schemas.settings.properties?.[id];
  const panels = source.panelsOf(id);

  const blocks = [
    `# @applejack/${id}`,
    `Part of the generated [reference](../reference.md). The package's [README](../../packages/${id}/README.md) has its rules.`,
    ...section(
      'Services',
      services.flatMap((each) => [`### ${each.identifier}`, ...codeBlock([each])]),
    ),
    ...section('Registries', codeBlock(registries)),
    ...[...HEADINGS].flatMap(([definer, heading]) => {
      const items = exported.flatMap((each) => {
        const value = each.definer === definer && definitionOf(each);
        return value ? listItem(material, each, value) : [];
      });
      return section(heading, items.length ? [items.join('\n')] : []);
    }),
    ...section(
      'Settings',
      table(['Setting', 'Type', 'Default'], settings ? settingsIn(settings, id) : []),
    ),
    ...section('Panels', panels.length ? [panels.map(code).join(', ')] : []),
    ...section(
      'Functions, classes and constants',
      codeBlock(others.filter(({ isValue }) => isValue)),
    ),
    ...section('Types', codeBlock(others.filter(({ isValue }) => !isValue))),
    ...section(
      'Types that are named above and not exported',
      codeBlock(unexported(material, asCode)),
    ),
  ];
  return {
    text: `${blocks.join('\n\n')}\n`,
    undocumented: exported
      .filter((each) => each.isValue && !each.comment && !definitionOf(each)?.description)
      .map(({ identifier }) => `${identifier} of @applejack/${id}`),
  };
}
