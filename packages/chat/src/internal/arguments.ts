import { Refusal, parseMoney, type Currency } from '@applejack/core';
import type { Parameter } from '../contract.ts';
import { AmbiguousName, NotAnAmount, UnknownName, Usage } from './messages.ts';

/** Finds ids by name. */
export interface Directory {
  readonly character: (name: string) => string | undefined;
  readonly account: (name: string) => string | undefined;
  readonly entry: (contentKind: string, name: string) => string | undefined;
}

interface Syntax {
  readonly parameters: readonly Parameter[];
  readonly usage: string;
  readonly currency: Currency;
}

interface Word {
  readonly text: string;
  readonly isQuoted: boolean;
  /** The line from this word on, as it was typed. */
  readonly rest: string;
}

interface Reading {
  readonly value: unknown;
  readonly wordCount: number;
}

/** A quote counts only around whole words. Phones type the curly kind. */
const WORD = /["“]((?:\\.|[^"”\\])*)["”](?=\s|$)|\S+/gu;
const NUMBER = /^[+-]?\$?\d+(\.\d+)?$/;
const BOOLEANS = new Map([
  ...['yes', 'on', 'true'].map((word) => [word, true] as const),
  ...['no', 'off', 'false'].map((word) => [word, false] as const),
]);
/** A name has 64 characters at most. */
const MAX_NAME_WORDS = 32;

function wordsOf(line: string): Word[] {
  return [...line.matchAll(WORD)].map(({ 0: whole, 1: quoted, index }) => ({
    text: quoted?.replace(/\\(["”\\])/g, '$1') ?? whole,
    isQuoted: quoted !== undefined,
    rest: line.slice(index),
  }));
}

/** Every run of the first words that names something, shortest first. */
function namesIn(
  words: readonly Word[],
  find: (name: string) => string | undefined,
): (Reading & { name: string })[] {
  const matches: (Reading & { name: string })[] = [];
  let name = '';
  for (const [index, { text, isQuoted }] of words.slice(0, MAX_NAME_WORDS).entries()) {
    if (index && isQuoted) break;
    name = index ? `${name} ${text}` : text;
    const value = find(name);
    if (value !== undefined) matches.push({ name, value, wordCount: index + 1 });
    if (isQuoted) break;
  }
  return matches;
}

/** Two matches are refused, or a character called "Bo hello" would get what was meant for Bo. */
function readName(
  words: readonly Word[],
  find: (name: string) => string | undefined,
): Reading | undefined {
  const [short, long] = namesIn(words, find);
  if (short && long) throw new Refusal(AmbiguousName({ short: short.name, long: long.name }));
  return short;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A word that starts as a number was meant as the amount, so it is refused and not passed over. */
function readMoney(text: string, currency: Currency): number | undefined {
  const digits = text.replace(/^([+-]?)\$/, '$1');
  const amount = parseMoney(digits, currency);
  if (amount === undefined && /^[+-]?\d/.test(digits))
    throw new Refusal(NotAnAmount({ text: text.slice(0, 64), step: 1 }));
  return amount;
}

function readValue(
  { kind, choices, isMoney }: Parameter,
  text: string,
  currency: Currency,
): unknown {
  if (isMoney) return readMoney(text, currency);
  if (kind === 'number') return NUMBER.test(text) ? Number(text.replace('$', '')) : undefined;
  if (kind === 'boolean') return BOOLEANS.get(text.toLowerCase());
  if (kind === 'choice')
    return choices.find((choice) => choice.toLowerCase() === text.toLowerCase());
  return kind === 'json' ? parseJson(text) : text;
}

/**
 * Fills a command's input from what follows its alias. Text that comes last takes the rest of the
 * line, and an optional parameter is passed over when the next word is not of its kind.
 */
export function readArguments(
  line: string,
  { parameters, usage, currency }: Syntax,
  directory: Directory,
): Record<string, unknown> {
  const words = wordsOf(line);
  const input: [string, unknown][] = [];

  function read(
    parameter: Parameter,
    first: Word,
    later: readonly Parameter[],
  ): Reading | undefined {
    const { kind, contentKind, isOptional } = parameter;
    const spareCount = words.length - later.filter((each) => !each.isOptional).length;
    if (spareCount < 1) return undefined;
    if (kind === 'character' || kind === 'account') {
      const reading = readName(words.slice(0, spareCount), directory[kind]);
      // A mistyped name must not turn an action on someone into one on nobody in particular.
      if (!reading && !(isOptional && later.length && NUMBER.test(first.text))) {
        throw new Refusal(UnknownName({ name: first.text.slice(0, 64) }));
      }
      return reading;
    }
    if (contentKind !== undefined) {
      const found = namesIn(words.slice(0, spareCount), (name) =>
        directory.entry(contentKind, name),
      );
      // The longest name wins, but an exact id leaves the words after it to any text that follows.
      const isId = found[0]?.value === first.text && later[0]?.kind === 'text';
      const reading = isId ? found[0] : found.at(-1);
      if (reading) return reading;
    }
    const takesRest = !later.length && words.length > 1 && (kind === 'text' || kind === 'json');
    const value = readValue(parameter, takesRest ? first.rest : first.text, currency);
    return value === undefined ? undefined : { value, wordCount: takesRest ? words.length : 1 };
  }

  for (const [index, parameter] of parameters.entries()) {
    const reading = words[0] && read(parameter, words[0], parameters.slice(index + 1));
    if (reading) {
      input.push([parameter.name, reading.value]);
      words.splice(0, reading.wordCount);
    } else if (!parameter.isOptional) throw new Refusal(Usage({ usage }));
  }
  if (words.length) throw new Refusal(Usage({ usage }));
  return Object.fromEntries(input);
}
