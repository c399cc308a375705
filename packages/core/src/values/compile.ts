import { IntlMessageFormat } from 'intl-messageformat';

/** Throws on a malformed message. Angle brackets are plain text. */
export function compile(message: string, locale: string): IntlMessageFormat {
  return new IntlMessageFormat(message, locale, undefined, { ignoreTag: true });
}
