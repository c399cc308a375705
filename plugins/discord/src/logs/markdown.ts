/** Escaping can double it, and it must still fit in a message with its time. */
const MAX_TEXT_LENGTH = 950;

/** Line breaks could forge an entry, and direction marks could reorder one. */
const UNSAFE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]+/gu;
/** What starts formatting, a mention, an emoji, a link or an invite. */
const MARKUP = /[\\*_~`|<>[\]@#:/]/g;

/** One line of a message: the time, which Discord shows in each reader's zone, and the text as plain text. */
export function logLine(realTimeMs: number, text: string): string {
  const short = text.length > MAX_TEXT_LENGTH ? `${text.slice(0, MAX_TEXT_LENGTH)}…` : text;
  const plain = short.replace(UNSAFE, ' ').replace(MARKUP, '\\$&');
  return `<t:${Math.floor(realTimeMs / 1000)}:T> ${plain}`;
}
