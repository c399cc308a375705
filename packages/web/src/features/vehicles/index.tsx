import { ModelsView, OwnedVehiclesView } from '@applejack/vehicles/contract';
import type { JSX } from 'preact';
import type { Feature } from '../../kit/feature.ts';
import { t } from '../../kit/language.ts';
import { Visit } from '../../kit/places.tsx';
import { useView } from '../../kit/session.ts';
import { DealershipWindow } from './dealership.tsx';
import { GarageWindow } from './garage.tsx';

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

function useOwnsCar(): boolean | undefined {
  const owned = useView(OwnedVehiclesView);
  return owned && owned.vehicles.length > 0;
}

export const vehicles: Feature = {
  modules: ['vehicles'],
  windows: { 'vehicles.dealership': DealershipWindow, 'vehicles.garage': GarageWindow },
  tools: [{ window: 'vehicles.garage', key: 'V', icon: 'car', label: t('Vehicles') }],
  guideSteps: [
    {
      label: t('Buy a car'),
      useIsDone: useOwnsCar,
      Help: FindCar,
      tip: t('Walk up to your car to drive it.'),
    },
  ],
};
