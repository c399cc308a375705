import { z } from 'zod';
import { JsonObject, type Frozen } from '../values/json.ts';
import { isText, type Text } from '../values/phrases.ts';

export interface Action<T> {
  label: T;
  command: string;
  input?: z.output<typeof JsonObject>;
}

export interface Field<T> {
  /** The key of the command's input that the field fills. */
  name: string;
  label: T;
  /** `money` is typed in the currency's units, and sent in its smallest. */
  kind: 'text' | 'number' | 'money' | 'checkbox' | 'select';
  options?: { value: string; label: T }[];
}

/** A part of a panel, with `T` wherever there is text. */
type BlockOf<T> =
  | { type: 'text'; text: T }
  | {
      type: 'bar';
      label: T;
      value: number;
      max: number;
      /** Lets a client move the bar by itself, from `value` at the world time `atMs`. */
      drift?: { perSecond: number; atMs: number };
    }
  | { type: 'list'; items: T[] }
  | { type: 'table'; columns: T[]; rows: T[][] }
  | ({ type: 'button' } & Action<T>)
  | ({ type: 'form'; fields: Field<T>[] } & Action<T>);

function blocksWith<T>(text: z.ZodType<string, T>): z.ZodType<BlockOf<string>[], BlockOf<T>[]> {
  const action = { command: z.string(), input: JsonObject.optional() };
  const field = z.object({
    name: z.string(),
    label: text,
    kind: z.enum(['text', 'number', 'money', 'checkbox', 'select']),
    options: z.array(z.object({ value: z.string(), label: text })).optional(),
  });
  return z.array(
    z.discriminatedUnion('type', [
      z.object({ type: z.literal('text'), text }),
      z.object({
        type: z.literal('bar'),
        label: text,
        value: z.number(),
        max: z.number().positive(),
        drift: z.object({ perSecond: z.number(), atMs: z.number() }).optional(),
      }),
      z.object({ type: z.literal('list'), items: z.array(text) }),
      z.object({ type: z.literal('table'), columns: z.array(text), rows: z.array(z.array(text)) }),
      z.object({ type: z.literal('button'), label: text, ...action }),
      z.object({ type: z.literal('form'), label: text, fields: z.array(field), ...action }),
    ]),
  );
}

export const ShownBlocks = blocksWith(z.string());

/** A part of a panel as a client receives it. */
export type ShownBlock = Frozen<BlockOf<string>>;

/** A part of a panel as its author writes it, with phrases allowed wherever there is text. */
export type Block = Frozen<BlockOf<Text>>;

/** One field of a form block. */
export type FormField = Frozen<Field<Text>>;

/** A schema that checks an author's blocks, and turns their text into strings with `format`. */
export function blockTranslator(format: (text: Text) => string): z.ZodType<ShownBlock[]> {
  return blocksWith(z.custom<Text>(isText, 'expected text or a phrase').transform(format));
}
