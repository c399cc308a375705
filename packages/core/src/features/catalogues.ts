import { z } from 'zod';
import type { ClientWords, KnownMessage, Messages } from '../api/messages.ts';
import type { Signal } from '../api/views.ts';
import type { Faults } from '../runtime/faults.ts';
import { namespaceOf, type Scope } from '../runtime/scope.ts';
import { BadInput, type Problem } from '../values/bad-input.ts';
import { checkAgainst } from '../values/documents/check.ts';
import { problemAt, type SourceDocument } from '../values/documents/document.ts';
import { DOLLARS, moneyFormatter, type Currency } from '../values/money.ts';
import {
  definedPhrases,
  fill,
  formatSource,
  sourceTemplate,
  type Phrase,
  type Text,
  type ValueFormatter,
} from '../values/phrases.ts';
import type { Release } from '../values/release.ts';
import { compile, type Template } from '../values/template.ts';
import { toError } from '../values/to-error.ts';
import type { BuiltInLanguages } from './built-in-languages.ts';
import { checkTranslations, type Translations } from './catalogue-check.ts';

/** A file of translations: message keys to ICU messages. */
export interface Catalogue {
  readonly locale: string;
  readonly document: SourceDocument;
}

interface Compiled extends Translations {
  readonly locale: string;
  readonly scope: Scope;
}

/** Somewhere to look for a translation. */
interface Link {
  readonly locale: string;
  readonly ownerId: string;
  readonly find: (text: Phrase) => Template | undefined;
}

/** The keys of the browser's own words begin with it. */
const CLIENT_PREFIX = 'web.';
/** Callers choose their own locales, so the cache needs a bound. */
const MAX_CHAINS = 256;

const Entries = z.record(z.string(), z.string());

export class Catalogues implements Pick<Messages, 'format' | 'chooseLocale'> {
  readonly #faults: Faults;
  readonly #signal: Signal;
  readonly #chains = new Map<string, readonly Link[]>();
  readonly #builtIn: BuiltInLanguages;
  readonly #defaultLocale: string;
  readonly #declared = new Set<{ scope: Scope; list: () => readonly Phrase[] }>();
  /** By the reader's locale and the sentence's. */
  readonly #moneyFormatters = new Map<string, ValueFormatter['money']>();
  #currency: { ownerId: string; format: Phrase; decimals: number } | undefined;
  #compiled: readonly Compiled[] = [];
  #offered: readonly string[] = [];

  constructor(faults: Faults, signal: Signal, defaultLocale: string, builtIn: BuiltInLanguages) {
    this.#builtIn = builtIn;
    this.#defaultLocale = defaultLocale;
    this.#faults = faults;
    this.#signal = signal;
    this.#changed();
  }

  bind(scope: Scope): Messages {
    return {
      format: (text, locale) => this.format(text, locale),
      chooseLocale: (wanted) => this.chooseLocale(wanted),
      list: () => [...this.#known().values()],
      clientWords: (locale) => this.#clientWords(locale ?? this.#defaultLocale),
      currency: (locale) => this.#currencyFor(locale ?? this.#defaultLocale),
      declare: (list): Release => {
        // Wrapping also times it, and the first list to read the content would be blamed for loading it.
        const entry = {
          scope,
          list: scope.isPlugin ? scope.wrap('A list of phrases', list) : list,
        };
        const release = scope.own('phrases', scope.id, () => this.#declared.delete(entry));
        this.#declared.add(entry);
        return release;
      },
      setCurrency: (format, decimals): Release => {
        if (this.#currency)
          throw new Error(`${scope.id} set the currency, which ${this.#currency.ownerId} has set.`);
        const release = scope.own('currency', format.source, () => {
          this.#currency = undefined;
          this.#changed();
        });
        this.#currency = { ownerId: scope.id, format, decimals };
        this.#changed();
        return release;
      },
    };
  }

  /** The mistakes in the translations. A plugin need not declare its keys. */
  warnings(pluginIds: readonly string[], isAllRunning: boolean): Problem[] {
    if (!this.#compiled.length) return [];
    const known = this.#known();
    const mayBeUsed = (key: string): boolean =>
      !isAllRunning || pluginIds.includes(namespaceOf(key));
    return this.#compiled.flatMap((each) =>
      checkTranslations(each, known, mayBeUsed, this.#currency?.format.key),
    );
  }

  /** The town's catalogues override a plugin's, and among plugins' the earlier wins. The built-in ones come last. */
  add(scope: Scope, catalogues: readonly Catalogue[]): void {
    const problems: Problem[] = [];
    const added = catalogues.map(({ locale, document }) => ({
      locale: locale.toLowerCase().replaceAll('_', '-'),
      scope,
      ...compileAll(document, locale.replaceAll('_', '-'), problems),
    }));
    if (problems.length) throw new BadInput(problems);
    for (const catalogue of added) {
      scope.own('catalogue', catalogue.locale, () => {
        this.#compiled = this.#compiled.filter((other) => other !== catalogue);
        this.#changed();
      });
    }
    this.#compiled = scope.isHost ? [...added, ...this.#compiled] : [...this.#compiled, ...added];
    this.#changed();
  }

  format(text: Text, locale: string = this.#defaultLocale): string {
    if (typeof text === 'string') return text;
    this.#signal.read();
    const formatterIn = (sentenceLocale: string): ValueFormatter => ({
      text: (nested) => this.format(nested, locale),
      money: (amount) => this.#moneyFormatter(locale, sentenceLocale)(amount),
    });
    for (const { locale: offered, find, ownerId } of this.#chainFor(locale)) {
      const message = find(text);
      if (!message) continue;
      try {
        return fill(message, text.values ?? {}, formatterIn(offered));
      } catch (error) {
        this.#faults.report(ownerId, `The ${offered} translation of ${text.key}`, error);
      }
    }
    return formatSource(text, formatterIn('en'));
  }

  /** The translations of one owner's messages, as ICU messages by key. Those only a client defines count too. */
  translationsOf(ownerId: string, locale: string = this.#defaultLocale): Record<string, string> {
    this.#signal.read();
    const chain = this.#chainFor(locale);
    const translated = this.#compiled.flatMap(({ messages }) => [...messages.keys()]);
    const found = [...translated.map((key) => ({ key, source: '' })), ...definedPhrases()]
      .filter(({ key }) => key.startsWith(`${ownerId}.`))
      .flatMap((text) => {
        const template = chain.map(({ find }) => find(text)).find(Boolean);
        return template ? [[text.key, template.source] as const] : [];
      });
    return Object.fromEntries(found);
  }

  chooseLocale(wanted: readonly string[]): string | undefined {
    this.#signal.read();
    for (const locale of wanted) {
      const accepted = fallbacks(locale);
      if (accepted.some((each) => this.#offered.includes(each))) return locale;
      const otherRegion = this.#offered.find((each) => accepted.includes(languageOf(each)));
      if (otherRegion) return otherRegion;
    }
    return wanted[0];
  }

  #known(): Map<string, KnownMessage> {
    const declared = [...this.#declared].flatMap(({ scope, list }) => {
      try {
        return [...list()];
      } catch (error) {
        this.#faults.report(scope.id, 'A list of phrases', error);
        return [];
      }
    });
    return new Map(
      [...this.#builtIn.phrases(CLIENT_PREFIX), ...definedPhrases(), ...declared].map(
        ({ key, source, values }) => {
          const placeholders = values ? [...sourceTemplate(source).placeholders] : [];
          return [key, { key, source, placeholders }];
        },
      ),
    );
  }

  /** A translation that names what its English lacks is passed over, as it is in `format`. */
  #clientWords(locale: string): ClientWords {
    const chain = this.#chainFor(locale);
    const words = (chain.length ? this.#builtIn.phrases(CLIENT_PREFIX) : []).flatMap((text) => {
      const fits = (each?: Template): boolean =>
        !!each &&
        [...each.placeholders].every((name) => sourceTemplate(text.source).placeholders.has(name));
      const found = chain.map(({ find }) => find(text)).find(fits);
      return found ? [[text.source, found.source] as const] : [];
    });
    const language =
      fallbacks(locale, this.#defaultLocale).find((each) => this.#offered.includes(each)) ?? 'en';
    return {
      language,
      languages: this.#offered,
      isModelTranslated:
        languageOf(language) !== 'en' && this.#builtIn.tags.includes(languageOf(language)),
      words: Object.fromEntries(words),
    };
  }

  /** A translated format that names anything but the amount is passed over. */
  #currencyFor(locale: string): Currency {
    this.#signal.read();
    if (!this.#currency) return DOLLARS;
    const { format, decimals } = this.#currency;
    const translation = this.#chainFor(locale)
      .map(({ find }) => find(format))
      .find((each) => each && [...each.placeholders].join() === 'amount');
    return { format: translation?.source ?? format.source, decimals };
  }

  /** The number is written as the sentence around it writes numbers. */
  #moneyFormatter(locale: string, sentenceLocale: string): ValueFormatter['money'] {
    const key = `${locale} ${sentenceLocale}`;
    let formatter = this.#moneyFormatters.get(key);
    if (!formatter) {
      formatter = moneyFormatter(this.#currencyFor(locale), sentenceLocale);
      if (this.#moneyFormatters.size >= MAX_CHAINS) this.#moneyFormatters.clear();
      this.#moneyFormatters.set(key, formatter);
    }
    return formatter;
  }

  /** The catalogues to try, in order. None follows English, which the sources are in. */
  #chainFor(locale: string): readonly Link[] {
    const known = this.#chains.get(locale);
    if (known) return known;
    const wanted = [...new Set(fallbacks(locale, this.#defaultLocale, 'en'))];
    const chain = wanted.slice(0, wanted.indexOf('en') + 1).flatMap((each) => {
      const links = this.#compiled
        .filter((offered) => offered.locale === each)
        .map(({ scope, messages }): Link => ({
          locale: each,
          ownerId: scope.id,
          find: ({ key }) => messages.get(key),
        }));
      const find: Link['find'] = (text) =>
        this.#isReworded(text) ? undefined : this.#builtIn.find(each, text);
      return each === 'en' ? links : [...links, { locale: each, ownerId: 'core', find }];
    });
    if (this.#chains.size >= MAX_CHAINS) this.#chains.clear();
    this.#chains.set(locale, chain);
    return chain;
  }

  /** A built-in translation of such a sentence would say what the town no longer does. */
  #isReworded({ key, source }: Phrase): boolean {
    return this.#compiled.some(
      ({ locale, messages }) => locale === 'en' && (messages.get(key)?.source ?? source) !== source,
    );
  }

  #changed(): void {
    const translated = this.#compiled.map(({ locale }) => locale);
    this.#offered = [
      ...new Set(['en', this.#defaultLocale.toLowerCase(), ...this.#builtIn.tags, ...translated]),
    ];
    this.#chains.clear();
    this.#moneyFormatters.clear();
    this.#signal.changed();
  }
}

const languageOf = (locale: string): string => locale.toLowerCase().replace(/-.*/, '');

function fallbacks(...locales: string[]): string[] {
  return locales.flatMap((locale) => [locale.toLowerCase(), languageOf(locale)]);
}

function compileAll(document: SourceDocument, locale: string, problems: Problem[]): Translations {
  const messages = new Map<string, Template>();
  const emptyKeys: string[] = [];
  const checked = checkAgainst(Entries, document, [], document.value ?? {});
  problems.push(...checked.problems);
  for (const [key, source] of Object.entries(checked.value ?? {})) {
    try {
      if (source.trim()) messages.set(key, compile(source, locale));
      else emptyKeys.push(key);
    } catch (error) {
      const cause = toError(error).message;
      problems.push(
        problemAt(document, [key], `not a valid ICU message in "${locale}" (${cause})`),
      );
    }
  }
  return { document, messages, emptyKeys };
}
