import { spanish } from './spanish.ts';

/** The languages that the client speaks, each named in itself. */
export const LANGUAGES = { en: 'English', es: 'Español (traducido por un modelo)' } as const;

const CHOICE = 'applejack.language';

/** The language that was chosen here, or else the browser's, most wanted first. */
const wanted = [localStorage.getItem(CHOICE) ?? navigator.languages].flat();

/** What the server is asked for, as in `Accept-Language`. It picks the first that the town has. */
export const locale: string = wanted.join(',');

const isSpoken = (code: string): code is keyof typeof LANGUAGES => Object.hasOwn(LANGUAGES, code);

/** Which of `LANGUAGES` the client's own words are in: the first that is wanted, in any region. */
export const language: keyof typeof LANGUAGES =
  wanted.map((tag) => tag.toLowerCase().replace(/-.*/, '')).find(isSpoken) ?? 'en';

/** Loads the page again, since a socket keeps the language that it was opened with. */
export function chooseLanguage(chosen: string): void {
  localStorage.setItem(CHOICE, chosen);
  location.reload();
}

/** Translates one of the client's own sentences, and fills its `{placeholders}`. */
export function t(english: string, values: Readonly<Record<string, string | number>> = {}): string {
  const sentence = (language === 'es' ? spanish[english] : undefined) ?? english;
  return sentence.replace(/\{(\w+)\}/g, (whole, name: string) => String(values[name] ?? whole));
}
