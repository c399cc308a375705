import { expect, test } from 'vitest';
import { DOLLARS, moneyFormatter, parseMoney } from './money.ts';

test('a format may have plurals, and always shows its decimals', () => {
  const format = '{amount, plural, one {# crown} other {# crowns}}';
  const shown = (decimals, amounts) => amounts.map(moneyFormatter({ format, decimals }, 'en'));
  expect(shown(0, [1, 1200, -1])).toEqual(['1 crown', '1,200 crowns', '−1 crown']);
  expect(shown(2, [100, 5, 150])).toEqual(['1.00 crowns', '0.05 crowns', '1.50 crowns']);
});

test.each([
  ['1.50', 2, 150],
  ['1,5', 2, 150],
  ['.5', 2, 50],
  ['19.99', 2, 1999],
  ['3', 2, 300],
  ['-3', 0, -3],
  ['3.00', 0, 3],
  ['1.505', 2, undefined],
  ['1.5', 0, undefined],
  ['1.000', 0, undefined],
  ['1,000', 2, undefined],
  ['', 2, undefined],
  ['1e3', 2, undefined],
])('"%s" with %i decimals is %s', (text, decimals, amount) => {
  expect(parseMoney(text, { ...DOLLARS, decimals })).toBe(amount);
});
