import { ShopListView } from '@applejack/commerce/contract';
import { CarriedView, UseItem } from '@applejack/inventory/contract';
import { JobBoardView, MyJobsView } from '@applejack/jobs/contract';
import { ModelsView, OwnedVehiclesView } from '@applejack/vehicles/contract';
import type { JSX } from 'preact';
import { t } from '../kit/language.ts';
import { useView } from '../kit/session.ts';
import { Do } from '../kit/do.tsx';
import { Icon } from '../kit/icon.tsx';
import { usePlace } from '../kit/places.tsx';
import { usePlay, type Opened } from '../kit/play.ts';

/** Walks to a place, and once there opens its window. */
function Visit({
  place: wanted,
  window,
  label,
}: {
  place: string | null | undefined;
  window: Opened;
  label: string;
}): JSX.Element {
  const { open, walkTo } = usePlay();
  const { place, isThere } = usePlace(wanted);
  if (!place || isThere) return <button onClick={() => open(window)}>{label}</button>;
  return (
    <button onClick={() => walkTo(place.name, true)}>
      {t('Go to {place}', { place: place.label })}
    </button>
  );
}

function FindJob(): JSX.Element | null {
  const board = useView(JobBoardView);
  return board ? (
    <Visit place={board.place} window={{ name: JobBoardView.name }} label={t('See the jobs')} />
  ) : null;
}

function FindMeal(): JSX.Element | null {
  const { reach } = usePlay();
  const food = useView(CarriedView)?.stacks.find(
    ({ category, isUsable, isSpoiled }) => category === 'food' && isUsable && !isSpoiled,
  );
  const shops = useView(ShopListView)?.shops.filter(({ whyNot }) => !whyNot) ?? [];
  const shop = shops.find(({ id }) => /grocer|diner/.test(id)) ?? shops[0];
  if (food)
    return (
      <Do command={UseItem} input={{ stackId: food.id }} onDone={() => reach('meal')}>
        {t('Eat: {name}', { name: food.name })}
      </Do>
    );
  return shop ? (
    <Visit
      place={shop.place}
      window={{ name: 'commerce.shop', input: { shop: shop.id } }}
      label={t('Buy food')}
    />
  ) : null;
}

function FindCar(): JSX.Element | null {
  const models = useView(ModelsView);
  return models ? (
    <Visit
      place={models.place}
      window={{ name: 'vehicles.dealership' }}
      label={t('See the cars')}
    />
  ) : null;
}

function Steps(): JSX.Element | null {
  const { milestones, reach } = usePlay();
  const jobs = useView(MyJobsView)?.jobs;
  const vehicles = useView(OwnedVehiclesView)?.vehicles;
  if (!jobs || !vehicles) return null;
  const steps = [
    { label: t('Get a job'), isDone: jobs.some(({ isDefault }) => !isDefault), help: <FindJob /> },
    { label: t('Have a meal'), isDone: milestones.includes('meal'), help: <FindMeal /> },
    { label: t('Buy a car'), isDone: vehicles.length > 0, help: <FindCar /> },
  ];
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
      {next?.help}
      <small class="hint">
        {next
          ? t('Click or use WASD to walk. Shift runs.')
          : t('You are all set. Walk up to your car to drive it.')}
      </small>
    </section>
  );
}

/** Leads a new player to a job, a meal and a car. */
export function Guide(): JSX.Element | null {
  return usePlay().milestones.includes('guide-closed') ? null : <Steps />;
}
