import { LawStatusView } from '@applejack/law/contract';
import type { JSX } from 'preact';
import type { Feature } from '../../kit/feature.ts';
import { t } from '../../kit/language.ts';
import { useView } from '../../kit/session.ts';
import { countdown } from '../../kit/words.ts';
import { useWorldTime } from '../../kit/world-clock.ts';
import { RecordsWindow, SearchWindow } from './law.tsx';

function LegalStatus(): JSX.Element {
  const nowMs = useWorldTime(1_000);
  const { wanted, jailedUntilMs, restrainedUntilMs } = useView(LawStatusView) ?? {};
  const freeAtMs = jailedUntilMs ?? restrainedUntilMs;
  return (
    <>
      {freeAtMs && (
        <p class="alarm">{t('Free in {time}', { time: countdown(freeAtMs - nowMs) })}</p>
      )}
      {wanted && (
        <p class="alarm">
          {t('Wanted')} {countdown(wanted.endsAtMs - nowMs)} {wanted.grounds}
        </p>
      )}
    </>
  );
}

export const law: Feature = {
  modules: ['law'],
  windows: { 'law.records': RecordsWindow, 'law.search': SearchWindow },
  tools: [
    {
      window: 'law.records',
      key: 'P',
      icon: 'badge',
      label: t('Police records'),
      useIsShown: () => useView(LawStatusView)?.canReadRecords ?? false,
    },
  ],
  hud: { status: LegalStatus },
};
