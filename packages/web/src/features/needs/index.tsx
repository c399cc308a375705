import { ShopListView } from '@applejack/commerce/contract';
import { CarriedView, UseItem } from '@applejack/inventory/contract';
import type { JSX } from 'preact';
import { Do } from '../../kit/do.tsx';
import type { Feature } from '../../kit/feature.ts';
import { t } from '../../kit/language.ts';
import { Visit } from '../../kit/places.tsx';
import { usePlay } from '../../kit/play.ts';
import { useView } from '../../kit/session.ts';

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

export const needs: Feature = {
  modules: ['needs', 'inventory', 'commerce'],
  guideSteps: [
    {
      label: t('Have a meal'),
      useIsDone: () => usePlay().milestones.includes('meal'),
      Help: FindMeal,
    },
  ],
};
