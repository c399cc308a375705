import { ToolsView } from '@applejack/core';
import type { ComponentChildren, JSX } from 'preact';
import type { Tool } from '../kit/feature.ts';
import { Icon, Picture } from '../kit/icon.tsx';
import { useShortcut } from '../kit/keys.ts';
import { t } from '../kit/language.ts';
import { usePlay } from '../kit/play.ts';
import { useView } from '../kit/session.ts';

interface ButtonProps {
  readonly name: string;
  readonly shortcut: string | undefined;
  readonly label: string;
  readonly count: number | undefined;
  readonly children: ComponentChildren;
}

function ToolButton({ name, shortcut, label, count, children }: ButtonProps): JSX.Element {
  const { open, opened } = usePlay();
  const isOpen = opened?.name === name;
  const toggle = (): void => open(isOpen ? undefined : { name });

  useShortcut(({ code }) => {
    const isPressed = shortcut !== undefined && code === `Key${shortcut}`;
    if (isPressed) toggle();
    return isPressed;
  });

  return (
    <button
      class="quiet"
      aria-label={label}
      aria-keyshortcuts={shortcut}
      aria-pressed={isOpen}
      onClick={toggle}
    >
      {children}
      <small>{shortcut}</small>
      {!!count && <mark>{count}</mark>}
    </button>
  );
}

function FeatureTool({ tool }: { tool: Tool }): JSX.Element | null {
  const count = tool.useCount?.();
  if (tool.useIsShown?.() === false) return null;
  return (
    <ToolButton name={tool.window} shortcut={tool.key} label={tool.label} count={count}>
      <Icon name={tool.icon} />
    </ToolButton>
  );
}

/** The windows that open from anywhere, each with its key. */
export function Toolbar(): JSX.Element {
  const tools = useView(ToolsView)?.tools ?? [];
  return (
    <nav class="card toolbar" aria-label={t('Windows')}>
      {usePlay()
        .features.flatMap(({ tools = [] }) => tools)
        .map((tool) => (
          <FeatureTool key={tool.window} tool={tool} />
        ))}
      {tools.map(({ panel, key, label, count, icon }) => (
        <ToolButton key={panel} name={panel} shortcut={key} label={label} count={count}>
          {icon ? <Picture url={icon} /> : <Icon name="box" />}
        </ToolButton>
      ))}
    </nav>
  );
}
