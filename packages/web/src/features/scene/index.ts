import type { Feature } from '../../kit/feature.ts';
import { t } from '../../kit/language.ts';
import { AimBar } from './aim-bar.tsx';
import { Minimap } from './minimap.tsx';
import { Scene } from './scene.tsx';

export const scene: Feature = {
  modules: ['world'],
  hud: { scene: Scene, bottomMiddle: AimBar, topRight: Minimap },
  keys: { 'W A S D': t('Walk'), Shift: t('Run'), Q: t('Draw or put away') },
};
