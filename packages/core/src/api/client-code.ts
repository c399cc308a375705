import { z } from 'zod';
import { fill, formatSource, type Text, type ValueFormatter } from '../values/phrases.ts';
import { compile, type Template } from '../values/template.ts';
import { defineView } from './views.ts';

const ClientCode = z.object({
  id: z.string(),
  /** The URL of its script. Like every URL here, it differs whenever the file does. */
  script: z.string(),
  style: z.string().optional(),
  /** The URLs of the files in its `public/`, by their names. */
  files: z.record(z.string(), z.string()),
  /** Its messages in the reader's language, as ICU messages by their keys. */
  translations: z.record(z.string(), z.string()),
});
/** One plugin's code for a browser, with what that code needs. */
export type ClientCode = z.output<typeof ClientCode>;

/** For the browser. Other clients draw the plugins' panels. */
export const ClientCodeView = defineView({
  name: 'core.client-code',
  description: 'The running plugins that have code for a browser, in order of id',
  actor: 'any',
  output: z.object({ plugins: z.array(ClientCode) }),
});

/** Formats phrases in a client. One that has no translation, or one that does not fit, is in English. */
export function textFormatter(
  translations: ClientCode['translations'],
  locale: string,
  money: (amount: number) => string,
): (text: Text) => string {
  const sources = new Map(Object.entries(translations));
  const templates = new Map<string, Template>();
  const formatter: ValueFormatter = { text: format, money };

  function format(text: Text): string {
    if (typeof text === 'string') return text;
    const source = sources.get(text.key);
    if (source === undefined) return formatSource(text, formatter);
    try {
      const template = templates.get(source) ?? compile(source, locale);
      templates.set(source, template);
      return fill(template, text.values ?? {}, formatter);
    } catch {
      return formatSource(text, formatter);
    }
  }
  return format;
}
