import { z } from 'zod';
import type { Text } from '../messages/contract.ts';
import { JsonObject, isRecord, type Frozen } from '../values/json.ts';

function blocksWith<T extends z.ZodType>(text: T) {
  const action = { command: z.string(), input: JsonObject.optional() };
  const field = z.object({
    /** The key of the command's input that the field fills. */
    name: z.string(),
    label: text,
    kind: z.enum(['text', 'number', 'checkbox', 'select']),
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
        /** Lets a client move the bar by itself, from `value` at the world time `atMs`. */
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
export type ShownBlock = Frozen<z.output<typeof ShownBlocks>[number]>;

/** A part of a panel as its author writes it, with phrases allowed wherever there is text. */
export type Block = Frozen<z.input<ReturnType<typeof blocksWith<z.ZodType<Text, Text>>>>[number]>;

function isText(value: unknown): value is Text {
  if (typeof value === 'string') return true;
  return isRecord(value) && typeof value.key === 'string' && typeof value.source === 'string';
}

/** A schema that checks an author's blocks, and turns their text into strings with `format`. */
export function blockTranslator(format: (text: Text) => string): z.ZodType<ShownBlock[]> {
  return blocksWith(z.custom<Text>(isText, 'expected text or a phrase').transform(format));
}
