import escapeHtml from 'escape-html';
import type { Look } from './look.ts';
import { paletteOf } from './palette.ts';

/** A page asks for the town's look by having this in its head. */
export const LOOK_MARK = '<!-- look -->';

/** The logo of a town that has a name and no picture: its first letter. */
function monogram(name: string, palette: Record<string, string>): string {
  const [first] = new Intl.Segmenter().segment(name);
  const { accent = '#f2b544', 'on-accent': ink = '#000' } = palette;
  const letter = `<text x="16" y="23" text-anchor="middle" font-family="sans-serif" font-size="20" font-weight="700" fill="${ink}">${escapeHtml(first?.segment)}</text>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="7" fill="${accent}"/>${letter}</svg>`;
  return `data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}`;
}

/** Writes the look into a page's head, so that it is there from the first paint. */
export function withLook(
  html: string,
  { name, description, logo, backdrop, colours = {} }: Look,
): string {
  const palette = paletteOf(colours);
  const icon = logo ?? (name && monogram(name, palette));
  const metas = Object.entries({
    'application-name': name,
    description,
    backdrop,
    'theme-color': palette.night,
  }).flatMap(([key, text]) => (text ? `<meta name="${key}" content="${escapeHtml(text)}" />` : []));
  const variables = Object.entries(palette).map(([key, colour]) => `--${key}:${colour}`);
  const style = `<style>html:root{${escapeHtml(variables.join(';'))}}</style>`;
  // Each replacement is a function, since a string would give "$" in the owner's text a meaning.
  return html
    .replace(/<title>.*<\/title>/, (own) => (name ? `<title>${escapeHtml(name)}</title>` : own))
    .replace(/<link rel="icon"[^>]*>/, (own) =>
      icon ? `<link rel="icon" href="${escapeHtml(icon)}" />` : own,
    )
    .replace(LOOK_MARK, () => [...metas, style].join(''));
}
