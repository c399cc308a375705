import type { Feature } from '../../kit/feature.ts';
import { t } from '../../kit/language.ts';
import { DoorWindow, PropertyWindow } from './property.tsx';

export const property: Feature = {
  modules: ['property'],
  windows: { 'property.door': DoorWindow, 'property.owned': PropertyWindow },
  tools: [{ window: 'property.owned', key: 'H', icon: 'home', label: t('Property') }],
};
