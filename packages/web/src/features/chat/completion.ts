import type { AliasesView } from '@applejack/chat/contract';
import type { OutputOf } from '@applejack/client';

type Alias = OutputOf<typeof AliasesView>['aliases'][number];

/** A way to go on with a line. */
export interface Completion {
  /** The whole line once it is taken. */
  readonly line: string;
  readonly label: string;
  readonly hint: string;
}

const begins = (whole: string, part: string): boolean =>
  whole.toLowerCase().startsWith(part.toLowerCase());

/** The command that a line has named, once its arguments are being typed. */
export function aliasOf(line: string, aliases: readonly Alias[]): Alias | undefined {
  return aliases.find(({ alias }) => begins(line, `/${alias} `));
}

/** Completes a command's alias, or the argument at the end of the line. */
export function complete(
  line: string,
  aliases: readonly Alias[],
  names: readonly string[],
): Completion[] {
  if (/^\/\S*$/.test(line)) {
    return aliases
      .filter(({ alias }) => begins(`/${alias}`, line))
      .map(({ alias, usage, description }) => ({
        line: `/${alias} `,
        label: usage,
        hint: description,
      }));
  }
  const words = line.match(/"[^"]*"?|\S+/g) ?? [];
  const last = words.at(-1) ?? '';
  const typed = line.endsWith(last) ? last : '';
  const parameter = aliasOf(line, aliases)?.parameters[words.length - (typed ? 2 : 1)];
  if (!parameter) return [];
  const isPerson = parameter.kind === 'character' || parameter.kind === 'account';
  return (isPerson ? names : parameter.choices)
    .filter((word) => begins(word, typed.replace(/^"/, '')))
    .map((word) => ({
      line: `${line.slice(0, line.length - typed.length)}${word.includes(' ') ? `"${word}"` : word} `,
      label: word,
      hint: '',
    }));
}
