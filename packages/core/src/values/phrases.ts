import { IntlMessageFormat } from 'intl-messageformat';
import { z } from 'zod';
import { isRecord } from './json.ts';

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
export function defineMessage(key: string, source: string): (() => Phrase) & Pick<Phrase, 'key'>;
export function defineMessage<V extends MessageValues>(
  key: string,
  source: string,
): ((values: V) => Phrase) & Pick<Phrase, 'key'>;
export function defineMessage(key: string, source: string): (values?: MessageValues) => Phrase {
  compile(source, 'en');
  return Object.assign((values: MessageValues = {}) => ({ key, source, values }), { key });
}

/** Literal text that a catalogue may translate under `key`, such as a name from content. */
export function phrase(key: string, source: string): Phrase {
  return { key, source };
}

/** Throws on a malformed message. Angle brackets are plain text. */
export function compile(message: string, locale: string): IntlMessageFormat {
  return new IntlMessageFormat(message, locale, undefined, { ignoreTag: true });
}

const sources = new Map<string, IntlMessageFormat>();

export function fill(
  message: IntlMessageFormat,
  values: MessageValues,
  formatNested: (text: Text) => string,
): string {
  const plain = Object.entries(values).map(
    ([name, value]) => [name, typeof value === 'object' ? formatNested(value) : value] as const,
  );
  return String(message.format<string>(Object.fromEntries(plain)));
}

/** The text in the language that it was written in. */
export function formatSource(
  text: Text,
  formatNested: (text: Text) => string = formatSource,
): string {
  if (typeof text === 'string') return text;
  if (!text.values) return text.source;
  let message = sources.get(text.source);
  if (!message) sources.set(text.source, (message = compile(text.source, 'en')));
  return fill(message, text.values, formatNested);
}

export function isText(value: unknown): value is Text {
  if (typeof value === 'string') return true;
  return isRecord(value) && typeof value.key === 'string' && typeof value.source === 'string';
}
