import { PanelView } from '@applejack/core';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Blocks } from '../kit/blocks.tsx';
import { t } from '../kit/language.ts';
import { useOutcome, useSession } from '../kit/session.ts';
import { usePlay, useWindowInput } from '../kit/play.ts';
import { Frame } from '../kit/frame.tsx';

/** A plugin's panel. It closes when the panel goes. */
export function PanelWindow(): JSX.Element {
  const { show } = useSession();
  const { open } = usePlay();
  const outcome = useOutcome(PanelView, { name: useWindowInput('name') ?? '' });
  useEffect(() => {
    if (outcome?.ok !== false) return;
    show(outcome.message, 'info');
    open(undefined);
  }, [outcome]);
  return (
    <Frame title={outcome?.ok ? outcome.value.title : t('Loading…')}>
      <div class="stack blocks">{outcome?.ok && <Blocks blocks={outcome.value.blocks} />}</div>
    </Frame>
  );
}
