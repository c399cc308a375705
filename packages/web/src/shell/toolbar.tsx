import type { JSX } from 'preact';
import type { Tool } from '../kit/feature.ts';
import { Icon } from '../kit/icon.tsx';
import { useShortcut } from '../kit/keys.ts';
import { t } from '../kit/language.ts';
import { usePlay } from '../kit/play.ts';

function ToolButton({ tool }: { tool: Tool }): JSX.Element | null {
  const { window: name, key, icon, label, useCount, useIsShown } = tool;
  const { open, opened } = usePlay();
  const count = useCount?.();
  const isShown = useIsShown?.() ?? true;
  const isOpen = opened?.name === name;
  const toggle = (): void => open(isOpen ? undefined : { name });

  useShortcut(({ code }) => {
    const isPressed = isShown && code === `Key${key}`;
    if (isPressed) toggle();
    return isPressed;
  });

  if (!isShown) return null;
  return (
    <button
      class="quiet"
      aria-label={label}
      aria-keyshortcuts={key}
      aria-pressed={isOpen}
      onClick={toggle}
    >
      <Icon name={icon} />
      <small>{key}</small>
      {!!count && <mark>{count}</mark>}
    </button>
  );
}

/** The windows that open from anywhere, each with its key. */
export function Toolbar(): JSX.Element {
  return (
    <nav class="card toolbar" aria-label={t('Windows')}>
      {usePlay()
        .features.flatMap(({ tools = [] }) => tools)
        .map((tool) => (
          <ToolButton key={tool.window} tool={tool} />
        ))}
    </nav>
  );
}
