import type { OutputOf } from '@applejack/client';
import { ToolsView } from '@applejack/core';
import type { JSX } from 'preact';
import { useClients, type RunningClient } from '../kit/clients.ts';
import { Icon, Picture } from '../kit/icon.tsx';
import { useShortcut } from '../kit/keys.ts';
import { t } from '../kit/language.ts';
import { usePlay } from '../kit/play.ts';
import { useView } from '../kit/session.ts';

type Tool = OutputOf<typeof ToolsView>['tools'][number];

const DEFAULT_ORDER = 100;

function ToolButton({ tool }: { tool: Tool }): JSX.Element {
  const { panel: name, key: shortcut, label, count, icon } = tool;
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
      {icon ? <Picture url={icon} /> : <Icon name="box" />}
      {shortcut && <small>{shortcut}</small>}
      {count > 0 && <mark>{count}</mark>}
    </button>
  );
}

/** A tool whose picture is missing gets a plain one. */
function iconOf(client: RunningClient, name: string): string | undefined {
  try {
    return client.fileUrl(name);
  } catch {
    return undefined;
  }
}

/** Client code's tools join the server's. One that replaces another keeps what it does not give. */
function allTools(served: readonly Tool[], clients: readonly RunningClient[]): Tool[] {
  const tools = new Map(served.map((tool) => [tool.panel, tool]));
  for (const client of clients)
    for (const { window: panel, label, icon, key, order } of client.definition.tools ?? []) {
      const before = tools.get(panel);
      const isTaken = [...tools.values()].some((other) => other.key === key);
      tools.set(panel, {
        panel,
        label: client.t(label),
        icon: iconOf(client, icon),
        key: key === undefined || isTaken ? before?.key : key,
        order: order ?? before?.order ?? DEFAULT_ORDER,
        count: before?.count ?? 0,
      });
    }
  return [...tools.values()].sort((a, b) => a.order - b.order);
}

/** The windows that open from anywhere, each with its key. */
export function Toolbar(): JSX.Element {
  const tools = allTools(useView(ToolsView)?.tools ?? [], useClients());
  return (
    <nav class="card toolbar" aria-label={t('Windows')}>
      {tools.map((tool) => (
        <ToolButton key={tool.panel} tool={tool} />
      ))}
    </nav>
  );
}
