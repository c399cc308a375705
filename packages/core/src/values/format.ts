import type { IntlMessageFormat } from 'intl-messageformat';
import { compile } from './compile.ts';
import type { MessageValues, Text } from '../api/messages.ts';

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
