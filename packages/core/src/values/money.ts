import { z } from 'zod';
import { asNumber, isPlainPlaceholder, parse, visit } from './template.ts';

/** How a town writes money. Amounts are whole numbers of its smallest unit. */
export interface Currency {
  /** An ICU message with the placeholder `amount`, such as `{amount} crowns`. */
  readonly format: string;
  /** With 2, the amount 150 reads as 1.50. */
  readonly decimals: number;
}

/** The currency of a town that sets none. */
export const DOLLARS: Currency = Object.freeze({ format: '${amount}', decimals: 0 });

/** The schema of an amount in a command's input. People type it in the currency's units. */
export const Money: z.ZodInt = z.int().meta({ unit: 'money' });

/** Throws if the format is malformed. `options` are for the number, such as a compact notation. */
export function moneyFormatter(
  { format, decimals }: Currency,
  locale: string,
  options: Intl.NumberFormatOptions = {},
): (amount: number) => string {
  const digits = { minimumFractionDigits: decimals };
  const numbers = new Intl.NumberFormat(locale, { ...digits, ...options });
  const plurals = new Intl.PluralRules(locale, digits);
  const message = parse(format, locale, {
    getNumberFormat: () => numbers,
    getPluralRules: () => plurals,
    getDateTimeFormat: (...settings) => new Intl.DateTimeFormat(...settings),
  });
  visit(message.getAst(), (element) => {
    if (isPlainPlaceholder(element)) asNumber(element);
  });
  return (amount) =>
    (amount < 0 ? '−' : '') +
    String(message.format<string>({ amount: Math.abs(amount) / 10 ** decimals }));
}

/** Reads `1.50` or `1,50` as 150 if there are 2 decimals. Undefined if it is no amount, or has too many decimals. */
export function parseMoney(text: string, { decimals }: Currency): number | undefined {
  const [, whole, fraction = ''] =
    /^([+-]?\d+|[+-]?(?=\.\d))(?:(?:\.|,(?=\d\d?$))(\d+))?$/.exec(text) ?? [];
  // In many languages 1.000 is a thousand, so spare zeros are allowed only in two places.
  const exact = fraction.length > 2 ? fraction : fraction.replace(/0+$/, '');
  if (whole === undefined || exact.length > decimals) return undefined;
  return Number(whole + exact.padEnd(decimals, '0'));
}
