import type { FrameProps } from '@applejack/ui';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from './language.ts';
import { Icon } from './icon.tsx';
import { moveFocusByArrows, useShortcut } from './keys.ts';
import { usePlay } from './play.ts';

interface Props extends FrameProps {
  /** It has the focus already, but is not seen until its size is known. */
  readonly isLoading?: boolean;
}

/** A window. It takes the focus, the arrows move within it, and Escape closes it. The town goes on behind. */
export function Frame({ title, size, isLoading, children }: Props): JSX.Element {
  const { open } = usePlay();
  const frame = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const { current: element } = frame;
    if (!element) return undefined;
    if (document.activeElement?.matches('.chat input') !== true) element.focus();
    // A button that has done its work often goes, and would take the focus with it.
    const observer = new MutationObserver(() => {
      if (document.activeElement === document.body) element.focus({ preventScroll: true });
    });
    observer.observe(element, { childList: true, subtree: true });
    return (): void => observer.disconnect();
  }, []);
  useShortcut(({ key }) => {
    if (key === 'Escape') open(undefined);
    return key === 'Escape';
  });
  return (
    <section
      ref={frame}
      class={`window ${size ?? ''}`}
      role="dialog"
      aria-label={title}
      aria-busy={isLoading}
      tabIndex={-1}
      onKeyDown={moveFocusByArrows}
    >
      <header class="row">
        <h2 class="grow">{title}</h2>
        <button class="bare" aria-label={t('Close')} onClick={() => open(undefined)}>
          <Icon name="close" />
        </button>
      </header>
      <div class="stack">{children}</div>
    </section>
  );
}

/** A row of buttons, of which one is chosen. */
export function Tabs({
  tabs,
  chosen,
  onChoose,
}: {
  tabs: readonly { id: string; name: string }[];
  chosen: string | undefined;
  onChoose: (id: string) => void;
}): JSX.Element {
  return (
    <div class="actions tabs">
      {tabs.map(({ id, name }) => (
        <button key={id} class="quiet" aria-pressed={id === chosen} onClick={() => onChoose(id)}>
          {name}
        </button>
      ))}
    </div>
  );
}

/** A row's name, over its details. */
export function Named({
  name,
  children,
}: {
  name: string;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <div class="grow named">
      <b>{name}</b>
      <small class="hint">{children}</small>
    </div>
  );
}
