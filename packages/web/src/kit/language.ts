import type { ClientWords } from '@applejack/core';
import { IntlMessageFormat } from 'intl-messageformat';
import { z } from 'zod';
import './strict-content-policy.ts';

const Words = z.object({
  language: z.string(),
  languages: z.array(z.string()),
  isModelTranslated: z.boolean(),
  words: z.record(z.string(), z.string()),
});

const CHOICE = 'applejack.language';

/** What the server is asked for, as in `Accept-Language`: what was chosen here, or else the browser's. */
export const locale: string = localStorage.getItem(CHOICE) ?? navigator.languages.join(',');

async function fetchWords(): Promise<ClientWords> {
  const response = await fetch('api/words', { headers: { 'accept-language': locale } });
  if (!response.ok) throw new Error(response.statusText);
  return Words.parse(await response.json());
}

/** Without them the page still works, in English. */
const offered = await fetchWords().catch((): ClientWords => ({
  language: 'en',
  languages: ['en'],
  isModelTranslated: false,
  words: {},
}));

/** The language that the page is in, all that the town has, and whether a model translated this one. */
export const { language, languages, isModelTranslated } = offered;

const words = new Map(Object.entries(offered.words));
const compiled = new Map<string, IntlMessageFormat>();

/** Loads the page again, since a socket keeps the language that it was opened with. */
export function chooseLanguage(chosen: string): void {
  localStorage.setItem(CHOICE, chosen);
  location.reload();
}

/** Translates one of the page's own sentences, an ICU message, and fills it in. Write the English in the call. */
export function t(english: string, values: Readonly<Record<string, string | number>> = {}): string {
  const source = words.get(english) ?? english;
  let message = compiled.get(source);
  if (!message) {
    message = new IntlMessageFormat(source, language, undefined, { ignoreTag: true });
    compiled.set(source, message);
  }
  return String(message.format(values));
}
