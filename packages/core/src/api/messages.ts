import { z } from 'zod';
import type { Currency } from '../values/money.ts';
import type { Phrase, Text } from '../values/phrases.ts';
import type { Release } from '../values/release.ts';
import { defineService } from './services.ts';
import { defineView } from './views.ts';

/** A key that a file of translations may have. */
export interface KnownMessage {
  readonly key: string;
  /** The English text. */
  readonly source: string;
  readonly placeholders: readonly string[];
}

/** What a browser needs to speak one reader's language. */
export interface ClientWords {
  /** Which of `languages` the reader gets. */
  readonly language: string;
  readonly languages: readonly string[];
  /** Whether it is one of the built-in translations, which a model made. */
  readonly isModelTranslated: boolean;
  /** ICU messages, by their English. */
  readonly words: Readonly<Record<string, string>>;
}

/** Turns phrases into a reader's language. */
export interface Messages {
  /** `locale` falls back to its language, then to the town's, then to the English source. */
  format(text: Text, locale?: string): string;
  /**
   * Picks from a reader's languages, most wanted first: the first that the town has, in any region.
   * If it has none of them, gives the first.
   */
  chooseLocale(wanted: readonly string[]): string | undefined;
  /**
   * Lists phrases that are made when needed, such as names from content, so that their translations
   * can be checked. Those defined at the top of a file are known already.
   */
  declare(list: () => readonly Phrase[]): Release;
  /** Every key that is known. */
  list(): readonly KnownMessage[];
  /** The translations of the keys that begin with `web.`. */
  clientWords(locale?: string): ClientWords;
  /** The town's currency, with its format in the reader's language. */
  currency(locale?: string): Currency;
  /** Says how money is written. Only one module may, and `economy` does. */
  setCurrency(format: Phrase, decimals: number): Release;
}
export const Messages = defineService<Messages>('Messages');

/** For a client that shows amounts, or reads them as people type them. */
export const CurrencyView = defineView({
  name: 'core.currency',
  description: 'How money is written: an ICU message in your language, and the number of decimals',
  actor: 'any',
  output: z.object({ format: z.string(), decimals: z.int() }),
});
