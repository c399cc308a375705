import type { Feature } from '../../kit/feature.ts';
import { t } from '../../kit/language.ts';
import { Interactions } from './interactions.tsx';

export const world: Feature = {
  modules: ['world'],
  hud: { bottomRight: Interactions },
  keys: { 'E, 1–9': t('Act on what is in reach') },
};
