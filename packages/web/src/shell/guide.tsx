import type { JSX } from 'preact';
import { Icon } from '../kit/icon.tsx';
import { t } from '../kit/language.ts';
import { usePlay } from '../kit/play.ts';

function Steps(): JSX.Element | null {
  const { features, reach } = usePlay();
  // The hooks are called in the same order each time, as a game's features never change.
  const steps = features
    .flatMap(({ guideSteps = [] }) => guideSteps)
    .map((step) => ({ ...step, isDone: step.useIsDone() }));
  if (!steps.length || steps.some(({ isDone }) => isDone === undefined)) return null;
  const next = steps.find(({ isDone }) => !isDone);
  return (
    <section class="card guide" aria-label={t('Getting started')}>
      <header class="row">
        <h3 class="grow">{t('Getting started')}</h3>
        <button class="bare" aria-label={t('Hide the guide')} onClick={() => reach('guide-closed')}>
          <Icon name="close" />
        </button>
      </header>
      <ol>
        {steps.map((step, index) => (
          <li
            key={step.label}
            class={step.isDone ? 'done' : ''}
            aria-current={step === next ? 'step' : undefined}
          >
            <i>{step.isDone ? <Icon name="tick" /> : index + 1}</i>
            {step.label}
          </li>
        ))}
      </ol>
      {next && <next.Help />}
      <small class="hint">
        {next
          ? t('Click or use WASD to walk. Shift runs.')
          : [t('You are all set.'), ...steps.flatMap(({ tip }) => tip ?? [])].join(' ')}
      </small>
    </section>
  );
}

/** Leads a new player through the features' first steps. */
export function Guide(): JSX.Element | null {
  return usePlay().milestones.includes('guide-closed') ? null : <Steps />;
}
