import type { OutputOf } from '@applejack/client';
import { Craft, RecipesView } from '@applejack/crafting/contract';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../kit/language.ts';
import { money } from '../../kit/money.ts';
import { Do } from '../../kit/do.tsx';
import { Picture } from '../../kit/icon.tsx';
import { Watch } from '../../kit/watch.tsx';
import { usePlay, useWindowInput } from '../../kit/play.ts';
import { counted, decimal } from '../../kit/words.ts';
import { Entries, Frame, Named } from '../../kit/frame.tsx';

function Recipe({
  recipe,
}: {
  recipe: OutputOf<typeof RecipesView>['recipes'][number];
}): JSX.Element {
  const {
    id,
    name,
    ingredients,
    tools,
    products,
    cost,
    seconds,
    station,
    job,
    batchLimit,
    whyNot,
  } = recipe;
  const [typed, setTyped] = useState(1);
  const count = Math.min(Math.max(Math.floor(typed), 1), batchLimit);
  const needs = [...ingredients.map((each) => ({ ...each, count: each.count * count })), ...tools];
  const made = products.map((each) => counted({ ...each, count: each.count * count })).join(', ');
  const terms = [
    made !== name && made,
    `${decimal(seconds * count)} s`,
    cost > 0 && money(cost * count),
    station?.name,
    job?.name,
  ];
  const icon = products[0]?.icon;
  return (
    <li>
      {icon && <Picture url={icon} />}
      <div class="stack grow tight">
        <Named name={name}>{terms.filter(Boolean).join(' · ')}</Named>
        {needs.length > 0 && (
          <p class="actions">
            {needs.map((each) => (
              <small key={each.item} class={each.carried < each.count ? 'pill loss' : 'pill gain'}>
                {each.icon && <Picture url={each.icon} />}
                {each.name} {each.carried}/{each.count}
              </small>
            ))}
          </p>
        )}
        {whyNot && <small class="hint">{whyNot.message}</small>}
      </div>
      {batchLimit > 1 && !whyNot && (
        <input
          type="number"
          aria-label={t('How many')}
          min={1}
          max={batchLimit}
          defaultValue={1}
          onInput={({ currentTarget }) => setTyped(Number(currentTarget.value))}
        />
      )}
      <Do command={Craft} input={{ recipe: id, count }} whyNot={whyNot?.message}>
        {t('Make')}
      </Do>
    </li>
  );
}

export function CraftingWindow(): JSX.Element {
  const { opened } = usePlay();
  const place = useWindowInput('place');
  return (
    <Frame title={(place && opened?.label) ?? t('Crafting')}>
      <Watch view={RecipesView} input={{ place }}>
        {({ recipes }) => (
          <Entries empty={t('Nothing can be made here.')}>
            {recipes
              .toSorted(
                (a, b) =>
                  Number(!!a.whyNot) - Number(!!b.whyNot) || Number(!!a.job) - Number(!!b.job),
              )
              .map((recipe) => (
                <Recipe key={recipe.id} recipe={recipe} />
              ))}
          </Entries>
        )}
      </Watch>
    </Frame>
  );
}
