import { PanelView, type JsonObject } from '@applejack/core';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Blocks } from './blocks/blocks.tsx';
import { PanelContext } from './blocks/panel-state.ts';
import { Frame } from './frame.tsx';
import { t } from './language.ts';
import { usePlay, type Opened } from './play.ts';
import { useOutcome, useSession } from './session.ts';

/** A panel in a window. A refusal shows in its place, and the window closes when the panel goes. */
export function PanelWindow(props: Opened & { readonly isStandIn?: boolean }): JSX.Element | null {
  const { name, input: opening = {}, label, isStandIn } = props;
  const { show } = useSession();
  const { open } = usePlay();
  const [input, setInput] = useState<JsonObject>(opening);
  const current = useOutcome(PanelView, { name, input });
  // What was drawn for the input before stays until the next arrives, and so does the last title.
  const { current: last } = useRef({ outcome: current, title: label ?? t('Loading…') });
  const outcome = (last.outcome = current ?? last.outcome);
  if (outcome?.ok) last.title = outcome.value.title;
  const close = (): void => open(undefined);
  const hasBeenShown = useRef(false);
  hasBeenShown.current ||= !!outcome?.ok;

  useEffect(() => {
    if (outcome?.ok !== false || outcome.code !== 'core.unknown-panel') return;
    if (!hasBeenShown.current && !isStandIn) show(outcome.message, 'info');
    close();
  }, [outcome]);

  return (
    <Frame
      title={last.title}
      size={outcome?.ok ? outcome.value.size : undefined}
      isLoading={!outcome}
    >
      <PanelContext.Provider value={{ name, input, isStale: !current, setInput, close }}>
        {outcome?.ok && <Blocks blocks={outcome.value.blocks} />}
        {outcome?.ok === false && <p class="note">{outcome.message}</p>}
      </PanelContext.Provider>
    </Frame>
  );
}
