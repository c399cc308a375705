import type { JSX } from 'preact';
import { PanelWindow } from '../kit/panel-window.tsx';
import { usePlay } from '../kit/play.ts';

/** The one window that is open, if any: a feature's own, or else the panel of that name. */
export function OpenWindow(): JSX.Element | null {
  const { features, opened } = usePlay();
  if (!opened) return null;
  const windows = new Map(features.flatMap((each) => Object.entries(each.windows ?? {})));
  const Window = windows.get(opened.name);
  const key = JSON.stringify(opened);
  return Window ? <Window key={key} /> : <PanelWindow key={key} {...opened} />;
}
