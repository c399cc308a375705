import { z } from 'zod';
import { compiled } from '../values/compiled.ts';
import { JsonObject } from '../values/json.ts';
import { isText, type Text } from '../values/phrases.ts';
import { uncheckedCast } from '../values/unchecked-cast.ts';
import type { BlockOf, RowOf } from './blocks.ts';

interface Schemas<T> {
  readonly blocks: z.ZodType<BlockOf<string>[], BlockOf<T>[]>;
  readonly rows: z.ZodType<RowOf<string>[], RowOf<T>[]>;
}

/**
 * The schemas of blocks and rows, given what to make of their text, their pictures' names and the
 * blocks inside them. They do not refer to themselves, since zod cannot compile a recursive schema.
 */
function blockSchemas<T>(
  text: z.ZodType<string, T>,
  icon: z.ZodType<string | undefined, string>,
  nested: Schemas<T>['blocks'],
): Schemas<T> {
  const optionalText = text.optional();
  const number = z.number().optional();
  const flag = z.boolean().optional();
  const mood = z.enum(['good', 'bad']).optional();
  const colour = z
    .string()
    .regex(/^#[0-9a-f]{6}$/i, 'expected a colour such as #d0523f')
    .optional();
  const version = z.union([z.string(), z.number()]);
  const options = z.array(z.object({ value: z.string(), label: text }));
  const details = {
    label: text,
    input: JsonObject.optional(),
    symbol: z.string().optional(),
    isQuiet: flag,
    unavailable: optionalText,
    ask: optionalText,
    done: optionalText,
    after: z.enum(['close', 'select']).optional(),
    version: version.optional(),
  };
  const runs = z.object({ ...details, command: z.string() });
  const action = z.union(
    [runs, z.object({ ...details, panel: z.string() })],
    'expected a label, and the name of a command or a panel',
  );
  const actions = z.array(action);
  const field = z.object({
    name: z.string(),
    within: z.string().optional(),
    label: text,
    kind: z.enum(['text', 'paragraph', 'number', 'money', 'checkbox', 'select', 'character']),
    options: z.array(options.element.extend({ colour })).optional(),
    initial: z.union([z.string(), z.number(), z.boolean()]).optional(),
    min: number,
    max: number,
    isRequired: flag,
  });
  const rows = z.array(
    z.object({
      id: z.string(),
      title: text,
      icon: icon.optional(),
      colour,
      characterId: z.string().optional(),
      details: z.array(text).optional(),
      atMs: number,
      untilMs: number,
      tags: z
        .array(z.object({ text, icon: icon.optional(), mood, actions: actions.optional() }))
        .optional(),
      value: optionalText,
      mood,
      isChosen: flag,
      choice: field.optional(),
      actions: actions.optional(),
      blocks: nested.optional(),
    }),
  );
  const cell = z.object({
    slot: z.int().nonnegative(),
    label: text,
    icon: icon.optional(),
    count: number,
    isChosen: flag,
    isFaded: flag,
    action: action.optional(),
  });
  const block = <N extends string, S extends z.ZodRawShape>(
    type: N,
    shape: S,
  ): z.ZodObject<{ type: z.ZodLiteral<N> } & S> => z.object({ type: z.literal(type), ...shape });
  const blocks = z.array(
    z.discriminatedUnion('type', [
      block('text', {
        text,
        style: z.enum(['hint', 'note', 'alarm', 'large']).optional(),
        untilMs: number,
        sinceMs: number,
        actions: actions.optional(),
      }),
      block('bar', {
        label: text,
        value: z.number(),
        max: z.number().positive(),
        colour,
        drift: z.object({ perSecond: z.number(), atMs: z.number() }).optional(),
      }),
      block('list', { items: z.array(text) }),
      block('table', { columns: z.array(text), rows: z.array(z.array(text)) }),
      block('facts', { facts: z.array(z.object({ label: text, value: text })) }),
      block('steps', { steps: z.array(z.object({ label: text, isDone: z.boolean() })) }),
      block('button', runs.shape),
      block('actions', { actions }),
      block('form', {
        ...runs.shape,
        fields: z.array(field),
        alternatives: z.array(runs).optional(),
        keepsValues: flag,
      }),
      block('choice', field.shape),
      block('tabs', { name: z.string(), chosen: z.string(), tabs: options }),
      block('rows', {
        rows,
        empty: optionalText,
        page: z.object({ offset: z.int(), size: z.int().positive(), total: z.int() }).optional(),
      }),
      block('history', { version, empty: optionalText }),
      block('grid', {
        title: text,
        caption: optionalText,
        slots: z.int().nonnegative(),
        cells: z.array(cell),
      }),
      block('section', { title: optionalText, blocks: nested }),
      block('columns', { columns: z.array(nested) }),
    ]),
  );
  return { blocks, rows };
}

/** The schemas of what a client receives. */
export const Shown = blockSchemas(
  z.string(),
  z.string(),
  uncheckedCast(z.array(JsonObject).describe('Blocks, of the same types as at the top')),
);

/** Schemas that check an author's blocks and rows, and turn their text and pictures into strings. */
export function blockTranslator(
  format: (text: Text) => string,
  urlOf: (name: string) => string | undefined,
): Schemas<Text> {
  const schemas: Schemas<Text> = blockSchemas(
    z.custom<Text>(isText, 'expected text or a phrase').transform(format),
    z.string().transform(urlOf),
    z.custom<BlockOf<Text>[]>().transform((given, context) => {
      const { data = [], error } = compiled(schemas.blocks).safeParse(given);
      for (const { path, message } of error?.issues ?? [])
        context.addIssue({ code: 'custom', path, message });
      return data;
    }),
  );
  return schemas;
}
