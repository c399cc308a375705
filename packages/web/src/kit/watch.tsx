import type { InputOf, OutputOf, ViewRef } from '@applejack/client';
import type { ComponentChildren, JSX } from 'preact';
import { t } from './language.ts';
import { useOutcome } from './session.ts';

interface WatchProps<D> {
  readonly view: D;
  readonly input?: InputOf<D>;
  readonly children: (value: OutputOf<D>) => ComponentChildren;
}

/** Draws a view and keeps it current. While it is refused, it shows why. */
export function Watch<D extends ViewRef>({ view, input, children }: WatchProps<D>): JSX.Element {
  const outcome = useOutcome(view, input);
  if (!outcome) return <p class="hint">{t('Loading…')}</p>;
  return outcome.ok ? <>{children(outcome.value)}</> : <p class="note">{outcome.message}</p>;
}
