import { colord } from 'colord';
import { expect, test } from 'vitest';
import { LOOK_MARK, withLook } from './page-head.ts';
import { paletteOf } from './palette.ts';

test('text can be read whatever colours are chosen', () => {
  const levels = ['00', '77', 'ff'];
  const colours = levels.flatMap((r) => levels.flatMap((g) => levels.map((b) => `#${r}${g}${b}`)));
  const own = ['#f3eee2', '#aab3c0', '#7fcf8a', '#ff8e7f', '#7fbcf0'];
  for (const accent of colours) {
    for (const background of colours) {
      const palette = paletteOf({ accent, background });
      const pairs = [
        [palette['on-accent'], accent],
        ...[...own, palette['accent-text']].flatMap((text) =>
          [palette.night, palette.surface, palette.raised].map((ground) => [text, ground]),
        ),
      ];
      const worst = Math.min(...pairs.map(([text = '', ground]) => colord(text).contrast(ground)));
      expect(worst, `${accent} on ${background}`).toBeGreaterThanOrEqual(4.5);
    }
  }
});

test('colours that are readable are kept as they are', () => {
  expect(paletteOf({ accent: '#ffcc66', background: '#241a12' })).toMatchObject({
    accent: '#ffcc66',
    'accent-text': '#ffcc66',
    night: '#241a12',
  });
});

test("the owner's text stays text in the page's head", () => {
  const html = `<title>Applejack</title><link rel="icon" href="a.svg" />${LOOK_MARK}`;
  const page = withLook(html, { name: `<b>$&"`, description: '"><i>$`' });
  expect(page).toContain('<title>&lt;b&gt;$&amp;&quot;</title>');
  expect(page).toContain('content="&quot;&gt;&lt;i&gt;$`"');
  expect(page).not.toMatch(/Applejack|a\.svg|<[bi]>/);
});
