import { MyJobsView } from '@applejack/jobs/contract';
import type { JSX } from 'preact';
import type { Feature } from '../../kit/feature.ts';
import { t } from '../../kit/language.ts';
import { useView } from '../../kit/session.ts';
import { countdown } from '../../kit/words.ts';
import { useWorldTime } from '../../kit/world-clock.ts';
import { JobsWindow } from './jobs.tsx';

function CurrentJob(): JSX.Element | null {
  const nowMs = useWorldTime(1_000);
  const { jobs = [], nextPaydayAtMs } = useView(MyJobsView) ?? {};
  const job = jobs.find(({ isOnDuty }) => isOnDuty) ?? jobs.find(({ isDefault }) => isDefault);
  if (!job) return null;
  return (
    <p class="row hint">
      <span class="grow">{job.name}</span>
      {nextPaydayAtMs && (
        <span>{t('Payday in {time}', { time: countdown(nextPaydayAtMs - nowMs) })}</span>
      )}
    </p>
  );
}

export const jobs: Feature = {
  modules: ['jobs'],
  windows: { 'jobs.board': JobsWindow },
  tools: [{ window: 'jobs.board', key: 'J', icon: 'work', label: t('Jobs') }],
  hud: { status: CurrentJob },
};
