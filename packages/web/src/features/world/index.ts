import type { Feature } from '../../kit/feature.ts';
import { t } from '../../kit/language.ts';
import { Interactions } from './interactions.tsx';
import { LookWindow } from './look.tsx';
import { Progress } from './progress.tsx';

export const world: Feature = {
  modules: ['world'],
  windows: { 'world.look': LookWindow },
  hud: { prompts: Progress, bottomRight: Interactions },
  keys: { 'E, 1–9': t('Act on what is in reach') },
};
