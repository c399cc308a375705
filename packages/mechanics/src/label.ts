/** A word after a space, unless it is a part of the notation, such as `kh`. */
const FIRST_WORD = /\s(?!(?:d[fhl]?|k[hl]?|x)(?:\s|$))(?=\p{L}[\p{L}\p{M}'’.,:?!-]*(?:\s|$))/iu;
/** What its writer may have meant to count: a modifier, more dice, or a comparison. */
const ARITHMETIC = /[+\-−*×<>=]\s*\d|(?<!\p{L})d\d/iu;

/** Takes off the words that say what a roll is for. After a `#` they may be anything. */
export function splitLabel(text: string): { dice: string; label: string } {
  const marked = text.indexOf('#');
  if (marked >= 0) return { dice: text.slice(0, marked), label: text.slice(marked + 1).trim() };
  const start = text.search(FIRST_WORD);
  const label = start < 0 ? '' : text.slice(start).trim();
  return label && !ARITHMETIC.test(label)
    ? { dice: text.slice(0, start), label }
    : { dice: text, label: '' };
}
