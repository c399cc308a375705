import type { IntlMessageFormat } from 'intl-messageformat';
import { z } from 'zod';
import type { Messages } from '../api/messages.ts';
import type { Signal } from '../api/views.ts';
import type { Faults } from '../runtime/faults.ts';
import type { Scope } from '../runtime/scope.ts';
import { BadInput, type Problem } from '../values/bad-input.ts';
import { checkAgainst } from '../values/documents/check.ts';
import { problemAt, type SourceDocument } from '../values/documents/document.ts';
import { compile, fill, formatSource, type Text } from '../values/phrases.ts';
import { toError } from '../values/to-error.ts';

/** A file of translations: message keys to ICU messages. */
export interface Catalogue {
  readonly locale: string;
  readonly document: SourceDocument;
}

interface Compiled {
  readonly locale: string;
  readonly scope: Scope;
  readonly messages: Map<string, IntlMessageFormat>;
}

/** Callers choose their own locales, so the cache needs a bound. */
const MAX_CHAINS = 256;

const Entries = z.record(z.string(), z.string());

export class Catalogues implements Messages {
  readonly #faults: Faults;
  readonly #signal: Signal;
  readonly #chains = new Map<string, readonly Compiled[]>();
  readonly #defaultLocale: string;
  #compiled: readonly Compiled[] = [];
  #offered: readonly string[] = ['en'];

  constructor(faults: Faults, signal: Signal, defaultLocale: string) {
    this.#defaultLocale = defaultLocale;
    this.#faults = faults;
    this.#signal = signal;
  }

  /** The town's catalogues override a plugin's, and among plugins' the earlier wins. */
  add(scope: Scope, catalogues: readonly Catalogue[]): void {
    const problems: Problem[] = [];
    const added = catalogues.map(({ locale, document }) => ({
      locale: locale.toLowerCase().replaceAll('_', '-'),
      scope,
      messages: compileAll(document, locale.replaceAll('_', '-'), problems),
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
    const formatNested = (nested: Text): string => this.format(nested, locale);
    for (const { locale: offered, messages, scope } of this.#chainFor(locale)) {
      const message = messages.get(text.key);
      if (!message) continue;
      try {
        return fill(message, text.values ?? {}, formatNested);
      } catch (error) {
        this.#faults.report(scope.id, `The ${offered} translation of ${text.key}`, error);
      }
    }
    return formatSource(text, formatNested);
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

  /** The catalogues to try, in order. None follows English, which the sources are in. */
  #chainFor(locale: string): readonly Compiled[] {
    const known = this.#chains.get(locale);
    if (known) return known;
    const wanted = [...new Set(fallbacks(locale, this.#defaultLocale))];
    const chain = wanted
      .slice(0, wanted.indexOf('en') + 1 || undefined)
      .flatMap((each) => this.#compiled.filter((offered) => offered.locale === each));
    if (this.#chains.size >= MAX_CHAINS) this.#chains.clear();
    this.#chains.set(locale, chain);
    return chain;
  }

  #changed(): void {
    const translated = this.#compiled.map(({ locale }) => locale);
    this.#offered = [...new Set(['en', this.#defaultLocale.toLowerCase(), ...translated])];
    this.#chains.clear();
    this.#signal.changed();
  }
}

const languageOf = (locale: string): string => locale.toLowerCase().replace(/-.*/, '');

function fallbacks(...locales: string[]): string[] {
  return locales.flatMap((locale) => [locale.toLowerCase(), languageOf(locale)]);
}

function compileAll(
  document: SourceDocument,
  locale: string,
  problems: Problem[],
): Map<string, IntlMessageFormat> {
  const messages = new Map<string, IntlMessageFormat>();
  const checked = checkAgainst(Entries, document, [], document.value ?? {});
  problems.push(...checked.problems);
  for (const [key, source] of Object.entries(checked.value ?? {})) {
    try {
      messages.set(key, compile(source, locale));
    } catch (error) {
      const cause = toError(error).message;
      problems.push(
        problemAt(document, [key], `not a valid ICU message in "${locale}" (${cause})`),
      );
    }
  }
  return messages;
}
