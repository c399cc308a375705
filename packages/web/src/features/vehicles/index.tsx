import type { Feature } from '../../kit/feature.ts';
import { t } from '../../kit/language.ts';
import { DealershipWindow } from './dealership.tsx';
import { GarageWindow } from './garage.tsx';

export const vehicles: Feature = {
  modules: ['vehicles'],
  windows: { 'vehicles.dealership': DealershipWindow, 'vehicles.garage': GarageWindow },
  tools: [{ window: 'vehicles.garage', key: 'V', icon: 'car', label: t('Vehicles') }],
};
