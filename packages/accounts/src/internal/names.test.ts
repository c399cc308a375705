import { expect, test } from 'vitest';
import { Name } from '../contract.ts';

test.each([
  'A',
  "Dr. Anne-Marie O'Hara_2",
  '李小龍',
  'ジョン・スミス',
  'محمد علي',
  'श्रीदेवी',
  'Nguyễn Văn An',
  '𠮷'.repeat(64),
])('%s is a name', (name) => {
  expect(Name.parse(name)).toBe(name);
});

test.each([
  ['nothing', ''],
  ['only spaces', '   '],
  ['only punctuation', '...'],
  ['65 letters', 'a'.repeat(65)],
  ['a line break', 'Ada\n'],
  ['a null', 'A\0da'],
  ['a zero-width space', 'A\u200bda'],
  ['a right-to-left override', '\u202eadA'],
  ['a Hangul filler', 'Ada\u3164'],
  ['a variation selector', 'Ada\ufe0f'],
  ['half a surrogate pair', 'Ada\ud800'],
  ['a pile of accents', `A${'\u0301'.repeat(20)}`],
])('%s makes no name', (_what, name) => {
  expect(Name.safeParse(name).success).toBe(false);
});

test('a name is kept composed, with single spaces', () => {
  expect(Name.parse('  Zoe\u0308   Lee ')).toBe('Zoë Lee');
});
