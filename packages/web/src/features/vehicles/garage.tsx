import {
  ChangePlate,
  CopyKey,
  FetchVehicle,
  GarageView,
  PutAway,
  RevokeKeys,
  TowVehicle,
} from '@applejack/vehicles/contract';
import type { JSX } from 'preact';
import { Form } from '../../kit/form.tsx';
import { t } from '../../kit/language.ts';
import { money } from '../../kit/money.ts';
import { useSession } from '../../kit/session.ts';
import { Do } from '../../kit/do.tsx';
import { Icon, Picture } from '../../kit/icon.tsx';
import { DoneAt } from '../../kit/places.tsx';
import { Watch } from '../../kit/watch.tsx';
import { usePlay } from '../../kit/play.ts';
import { decimal } from '../../kit/words.ts';
import { Entries, Frame, Named } from '../../kit/frame.tsx';

export function GarageWindow(): JSX.Element {
  const { connection } = useSession();
  const { open } = usePlay();
  return (
    <Frame title={t('Vehicles')}>
      <Watch view={GarageView}>
        {({ vehicles, place, prices }) => (
          <>
            {vehicles.length > 0 && <DoneAt place={place} />}
            <Entries empty={t('You own no vehicle.')}>
              {vehicles.map(
                ({ id: vehicleId, name, icon, plate, isGaraged, litres, tankLitres, hasKey }) => (
                  <li key={vehicleId} class="stack">
                    <div class="row">
                      {icon ? <Picture url={icon} /> : <Icon name="car" />}
                      <Named name={name}>
                        {[
                          isGaraged ? t('In the garage') : t('Out in the town'),
                          `${decimal(litres)} / ${decimal(tankLitres)} L`,
                          !hasKey && t('You have no key'),
                        ]
                          .filter(Boolean)
                          .join(' · ')}
                      </Named>
                      <kbd>{plate}</kbd>
                    </div>
                    <div class="actions">
                      <Do command={isGaraged ? FetchVehicle : PutAway} input={{ vehicleId }}>
                        {isGaraged ? t('Fetch') : t('Put away')}
                      </Do>
                      {!isGaraged && (
                        <Do command={TowVehicle} input={{ vehicleId }} quiet>
                          {t('Tow in ({price})', { price: money(prices.tow) })}
                        </Do>
                      )}
                      <Do
                        command={CopyKey}
                        input={{ vehicleId }}
                        done={t('The key is copied.')}
                        quiet
                      >
                        {t('Copy key ({price})', { price: money(prices.key) })}
                      </Do>
                      <Do
                        command={RevokeKeys}
                        input={{ vehicleId }}
                        asks={t('Sure?')}
                        done={t('The old keys no longer fit.')}
                        quiet
                      >
                        {t('Change the lock ({price})', { price: money(prices.lock) })}
                      </Do>
                    </div>
                    <Form
                      class="row"
                      onSubmit={({ text }) =>
                        connection.run(ChangePlate, { vehicleId, plate: text('plate') })
                      }
                    >
                      <input
                        name="plate"
                        class="grow"
                        required
                        maxLength={10}
                        aria-label={t('New plate')}
                        placeholder={t('New plate')}
                      />
                      <button class="quiet">
                        {t('Change plate ({price})', { price: money(prices.plate) })}
                      </button>
                    </Form>
                  </li>
                ),
              )}
            </Entries>
            <button class="quiet" onClick={() => open({ name: 'vehicles.dealership' })}>
              {t('See the cars')}
            </button>
          </>
        )}
      </Watch>
    </Frame>
  );
}
