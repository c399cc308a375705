import type { ErrorCode, YAMLError } from 'yaml';

const FIXES: Partial<Record<ErrorCode, string>> = {
  MULTIPLE_DOCS: 'A file holds one document. Remove this "---" line, or split the file',
  TAB_AS_INDENT: 'YAML is indented with spaces, and this line has a tab',
};

const HARD_SPACE =
  'This line has a no-break space, as text copied from a web page does. Type a plain space in its place';

/** Mistakes of which the parser may complain at a later line. */
const EARLIER_CAUSES: readonly (readonly [RegExp, string])[] = [
  [/^\s*```/, 'Three backticks mark code in a chat or on a web page. Remove this line'],
  [
    /^[^#]*[[{]([^#]*[:,])? *#[\da-f]{3,8}\b.*[\]}]/i,
    "In YAML a # starts a comment. Put the colour in quotes, as in '#d0523f'",
  ],
];

/** A value that starts with a brace or a quote and goes on after it, or that has a colon. */
const NEEDS_QUOTES = /: +(\{.*\}[^#]*\w|'.*'.*'|[^{["#]*: )/;

/** Says what a person did wrong, where the parser's own message does not. */
export function explainSlip(
  { code, message }: YAMLError,
  line: number,
  source: string,
): { line: number; message: string } {
  const lines = source.split('\n', line).map((text) => text.slice(0, 500));
  const last = lines.at(-1) ?? '';
  if (last.includes('\u00a0')) return { line, message: HARD_SPACE };
  for (const [pattern, cause] of EARLIER_CAUSES) {
    const index = lines.findLastIndex((text) => pattern.test(text));
    if (index >= 0) return { line: index + 1, message: cause };
  }
  const hint = NEEDS_QUOTES.test(last) ? '. If the value is text, put it in double quotes' : '';
  return { line, message: FIXES[code] ?? message + hint };
}
