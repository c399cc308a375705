import { BuyVehicle, GarageView, ModelsView, SellVehicle } from '@applejack/vehicles/contract';
import type { JSX } from 'preact';
import { t } from '../../kit/language.ts';
import { money } from '../../kit/money.ts';
import { useView } from '../../kit/session.ts';
import { Do } from '../../kit/do.tsx';
import { DoneAt } from '../../kit/places.tsx';
import { Watch } from '../../kit/watch.tsx';
import { decimal } from '../../kit/words.ts';
import { Entries, Frame, Named } from '../../kit/frame.tsx';

function CarPicture({ colour, icon }: { colour: string; icon?: string }): JSX.Element {
  if (icon) return <img class="car" src={icon} alt="" />;
  return (
    <svg class="car" viewBox="0 0 64 26" aria-hidden="true">
      <path
        d="M2 20v-6l8-3 8-8h20l9 8 13 2 2 7z"
        fill={colour}
        stroke={colour}
        stroke-width="2"
        stroke-linejoin="round"
      />
      <path d="M14 11l5-6h8v6zM29 5h8l7 6H29z" fill="#bfe3ee" />
      <path d="M15 20h.1M49 20h.1" stroke="#12151b" stroke-width="11" stroke-linecap="round" />
      <path d="M15 20h.1M49 20h.1" stroke="#aab3c0" stroke-width="4" stroke-linecap="round" />
    </svg>
  );
}

export function DealershipWindow(): JSX.Element {
  const owned = useView(GarageView)?.vehicles ?? [];
  return (
    <Frame title={t('Dealership')}>
      <Watch view={ModelsView}>
        {({ models, place }) => (
          <>
            <DoneAt place={place} />
            <Entries empty={t('Nothing is for sale here.')}>
              {models.map(({ id, name, price, colour, icon, metresPerSecond, seats, trunk }) => (
                <li key={id}>
                  <CarPicture colour={colour} icon={icon} />
                  <Named name={name}>
                    {t('{speed} km/h · {seats} seats · {load} kg', {
                      speed: Math.round(metresPerSecond * 3.6),
                      seats,
                      load: decimal(trunk.maxWeight),
                    })}
                  </Named>
                  <Do
                    command={BuyVehicle}
                    input={{ model: id }}
                    done={t('Bought: {goods}', { goods: name })}
                  >
                    {t('Buy for {price}', { price: money(price) })}
                  </Do>
                </li>
              ))}
            </Entries>
          </>
        )}
      </Watch>
      <h3>{t('Your vehicles')}</h3>
      <Entries empty={t('You own no vehicle.')}>
        {owned.map(({ id, name, plate, resalePrice }) => (
          <li key={id}>
            <Named name={name}>{plate}</Named>
            <Do command={SellVehicle} input={{ vehicleId: id }} asks={t('Sure?')} quiet>
              {t('Sell for {price}', { price: money(resalePrice) })}
            </Do>
          </li>
        ))}
      </Entries>
    </Frame>
  );
}
