import { z } from 'zod';
import { defineService } from './services.ts';
import { compile } from '../values/compile.ts';

/** What fills a message's placeholders. A value is always text or a number, never markup. */
export type MessageValues = Readonly<Record<string, string | number | Phrase>>;

/** A sentence that is translated for whoever reads it. */
export interface Phrase {
  readonly key: string;
  /** The English text: an ICU message if there are `values`, and literal text otherwise. */
  readonly source: string;
  readonly values?: MessageValues;
}

const Phrase: z.ZodType<Phrase, Phrase> = z.object({
  key: z.string(),
  source: z.string(),
  values: z.record(z.string(), z.union([z.string(), z.number(), z.lazy(() => Phrase)])).optional(),
});

/** Literal text, or a phrase. The schema is for rows and events that keep one for a later reader. */
export type Text = string | Phrase;
export const Text: z.ZodType<Text, Text> = z.union([z.string(), Phrase]);

/** Defines a translatable ICU message. Calling the result fills it in. */
export function defineMessage(key: string, source: string): () => Phrase;
export function defineMessage<V extends MessageValues>(
  key: string,
  source: string,
): (values: V) => Phrase;
export function defineMessage(key: string, source: string): (values?: MessageValues) => Phrase {
  compile(source, 'en');
  return (values = {}) => ({ key, source, values });
}

/** Literal text that a catalogue may translate under `key`, such as a name from content. */
export function phrase(key: string, source: string): Phrase {
  return { key, source };
}

/** Turns phrases into a reader's language. */
export interface Messages {
  /** `locale` falls back to its language, then to the town's, then to the English source. */
  format(text: Text, locale?: string): string;
}
export const Messages = defineService<Messages>('Messages');
