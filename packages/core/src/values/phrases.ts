import { z } from 'zod';
import { isRecord } from './json.ts';
import { DOLLARS, moneyFormatter } from './money.ts';
import { compile, type Template } from './template.ts';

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

/** Keys can be made at run time, so their record needs a bound. */
const MAX_RECORDED = 20_000;
const recorded = new Map<string, Phrase>();

function record(text: Phrase): void {
  if (recorded.size < MAX_RECORDED) recorded.set(text.key, text);
}

/** Every message and phrase that has been defined in this process. A message has `values`. */
export function definedPhrases(): Iterable<Phrase> {
  return recorded.values();
}

/**
 * Defines a translatable ICU message. Calling the result fills it in. A number after a `$`, as in
 * `Pay ${amount}`, is shown in the town's currency.
 */
export function defineMessage(key: string, source: string): (() => Phrase) & Pick<Phrase, 'key'>;
export function defineMessage<V extends MessageValues>(
  key: string,
  source: string,
): ((values: V) => Phrase) & Pick<Phrase, 'key'>;
export function defineMessage(key: string, source: string): (values?: MessageValues) => Phrase {
  compile(source, 'en');
  record({ key, source, values: {} });
  return Object.assign((values: MessageValues = {}) => ({ key, source, values }), { key });
}

/** Literal text that a catalogue may translate under `key`, such as a name from content. */
export function phrase(key: string, source: string): Phrase {
  if (!recorded.has(key)) record({ key, source });
  return { key, source };
}

const sources = new Map<string, Template>();

/** An English source, compiled once. */
export function sourceTemplate(source: string): Template {
  let template = sources.get(source);
  if (!template) sources.set(source, (template = compile(source, 'en')));
  return template;
}

/** Formats the values that are not shown as they are. */
export interface ValueFormatter {
  text(text: Text): string;
  money(amount: number): string;
}

export function fill(
  { message, amounts }: Template,
  values: MessageValues,
  formatter: ValueFormatter,
): string {
  const plain: Record<string, string | number> = {};
  for (const [name, value] of Object.entries(values)) {
    const shown = (plain[name] = typeof value === 'object' ? formatter.text(value) : value);
    if (amounts.has(name))
      plain[`$${name}`] = typeof shown === 'number' ? formatter.money(shown) : `$${shown}`;
  }
  return String(message.format<string>(plain));
}

let dollars: ValueFormatter['money'] | undefined;
const UNTRANSLATED: ValueFormatter = {
  text: (text) => formatSource(text),
  money: (amount) => (dollars ??= moneyFormatter(DOLLARS, 'en'))(amount),
};

/** The text in the language that it was written in. */
export function formatSource(text: Text, formatter: ValueFormatter = UNTRANSLATED): string {
  if (typeof text === 'string') return text;
  return text.values ? fill(sourceTemplate(text.source), text.values, formatter) : text.source;
}

export function isText(value: unknown): value is Text {
  if (typeof value === 'string') return true;
  return isRecord(value) && typeof value.key === 'string' && typeof value.source === 'string';
}
