import type { JSX } from 'preact';
import { pick } from './palette.ts';

const PATHS = {
  bag: 'M5 9q0-3 3-3h8q3 0 3 3v12H5zM9 6V3h6v3M5 13h14M12 12v4',
  tool: 'M4 20l9-9M9 6l4-3 8 8-3 4z',
  close: 'M6 6l12 12M18 6L6 18',
  tick: 'M5 13l4 4L19 7',
  apple: 'M12 8C6 4 2 10 5 17q3 5 7 3 4 2 7-3c3-7-1-13-7-9M12 8q0-4 3-5',
  food: 'M4 11q0-6 8-6t8 6zM3 15h18M5 15v4h14v-4',
  drink: 'M10 2h4v4l3 4v12H7V10l3-4zM7 13h10M7 18h10',
  key: 'M11 12a4 4 0 1 0 0 .1M11 12h10v4M17 12v3',
  medicine: 'M9 4h6v5h5v6h-5v5H9v-5H4V9h5z',
  leaf: 'M5 19Q3 5 20 4q0 16-13 13M4 21l9-10',
  box: 'M4 7l8-4 8 4v10l-8 4-8-4zM4 7l8 4 8-4M12 11v10',
};

type IconName = keyof typeof PATHS;

const FOR_GOODS = new Map<string, readonly [IconName, string]>([
  ['apple', ['apple', '#f0765f']],
  ['food', ['food', '#f0b060']],
  ['drink', ['drink', '#7fbcf0']],
  ['bag', ['bag', '#c9a27a']],
  ['key', ['key', '#f2d064']],
  ['medicine', ['medicine', '#ff9aa8']],
  ['tool', ['tool', '#b8c4d2']],
  ['ingredient', ['leaf', '#9ed17c']],
]);

export function Icon({
  name,
  colour = 'currentColor',
}: {
  name: IconName;
  colour?: string;
}): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} stroke={colour} />
    </svg>
  );
}

/** A picture from a view, beside the name of what it shows. */
export function Picture({ url, colour }: { url: string; colour?: string }): JSX.Element {
  const picture = <img class="icon" src={url} alt="" draggable={false} />;
  if (!colour) return picture;
  return (
    <span class="tinted" style={{ background: colour, maskImage: `url(${JSON.stringify(url)})` }}>
      {picture}
    </span>
  );
}

/** An item's own picture, or else a drawing for its id or its category. */
export function ItemIcon({
  item,
  category,
  icon,
}: {
  item: string;
  category?: string | null;
  icon?: string;
}): JSX.Element {
  if (icon) return <Picture url={icon} />;
  const [name, colour] = FOR_GOODS.get(item) ??
    FOR_GOODS.get(category ?? '') ?? [
      'box',
      pick(['#c9a27a', '#b79be0', '#7fd0c4', '#b8c4d2'], item),
    ];
  return <Icon name={name} colour={colour} />;
}
