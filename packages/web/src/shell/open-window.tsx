import type { JSX } from 'preact';
import { Frame } from '../kit/frame.tsx';
import { t } from '../kit/language.ts';
import { usePlay } from '../kit/play.ts';
import { PanelWindow } from './panel.tsx';

/** The one window that is open, if any. */
export function OpenWindow(): JSX.Element | null {
  const { features, opened } = usePlay();
  if (!opened) return null;
  const windows = new Map(features.flatMap((each) => Object.entries(each.windows ?? {})));
  const Window = opened.name === 'core.panel' ? PanelWindow : windows.get(opened.name);
  if (Window) return <Window key={JSON.stringify(opened)} />;
  return (
    <Frame title={opened.label ?? opened.name} size="narrow">
      <p class="note">{t('This client has no window called {name}.', { name: opened.name })}</p>
    </Frame>
  );
}
