import { colord, extend, type Colord } from 'colord';
import a11y from 'colord/plugins/a11y';

extend([a11y]);

/** The colours that an owner chooses, as `#rrggbb`. */
export interface ChosenColours {
  readonly accent?: string;
  readonly background?: string;
}

/** WCAG's level AA for text. */
const MIN_CONTRAST = 4.5;
/** The darkest of the page's own text colours, which is that of errors. */
const DIMMEST_TEXT = '#ff8e7f';
const MUTED_TEXT = '#aab3c0';
const DEFAULTS = { accent: '#f2b544', raised: '#2c3543' };

const reads = (text: Colord | string, ground: Colord | string): boolean =>
  colord(text).contrast(ground) >= MIN_CONTRAST;

/** Changes a colour's lightness by the least that makes it fit. Black or white must fit. */
function shift(colour: string, step: number, fits: (shifted: Colord) => boolean): Colord {
  for (let amount = 0; ; amount += step) {
    const shifted = colord(colord(colour).lighten(amount).toHex());
    if (fits(shifted)) return shifted;
  }
}

/** The page is dark, so a light background is darkened until all text can be read on it. */
function surfacesOf(background: string): Record<'night' | 'surface' | 'raised' | 'line', string> {
  const above = (colour: Colord, amount: number): string => colour.lighten(amount).toHex();
  const night = shift(background, -0.01, (colour) =>
    [DIMMEST_TEXT, MUTED_TEXT].every((text) => reads(text, above(colour, 0.1))),
  );
  return {
    night: night.toHex(),
    surface: above(night, 0.05),
    raised: above(night, 0.1),
    line: above(night, 0.18),
  };
}

/** The page's CSS variables that differ from its own, by name. Text is readable whatever was chosen. */
export function paletteOf({ accent, background }: ChosenColours): Record<string, string> {
  if (accent === undefined && background === undefined) return {};
  const surfaces = background === undefined ? undefined : surfacesOf(background);
  const fill = accent ?? DEFAULTS.accent;
  const raised = colord(surfaces?.raised ?? DEFAULTS.raised);
  const isLegible = (text: Colord): boolean =>
    text.luminance() > raised.luminance() && reads(text, raised);
  return {
    ...surfaces,
    accent: fill,
    'on-accent': colord(fill).contrast('#000') >= colord(fill).contrast('#fff') ? '#000' : '#fff',
    'accent-text': shift(fill, 0.01, isLegible).toHex(),
  };
}
