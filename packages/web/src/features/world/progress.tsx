import { ActionView, CancelAction } from '@applejack/world/contract';
import type { JSX } from 'preact';
import { t } from '../../kit/language.ts';
import { useView } from '../../kit/session.ts';
import { Do } from '../../kit/do.tsx';
import { countdown } from '../../kit/words.ts';
import { useWorldTime } from '../../kit/world-clock.ts';

function Meter({
  label,
  startedAtMs,
  endsAtMs,
}: {
  label: string;
  startedAtMs: number;
  endsAtMs: number;
}): JSX.Element {
  const nowMs = useWorldTime(100);
  return (
    <div class="stack grow">
      <p class="row">
        <b class="grow">{label}</b>
        {countdown(endsAtMs - nowMs)}
      </p>
      <progress
        aria-label={label}
        value={Math.max(nowMs - startedAtMs, 0)}
        max={Math.max(endsAtMs - startedAtMs, 1)}
      />
    </div>
  );
}

/** The timed action that the character is busy with. */
export function Progress(): JSX.Element | null {
  const action = useView(ActionView)?.action;
  if (!action) return null;
  return (
    <section class="card row prompt">
      <Meter {...action} />
      {action.canCancel && (
        <Do command={CancelAction} input={{}} quiet>
          {t('Cancel')}
        </Do>
      )}
    </section>
  );
}
