import type { Feature } from '../../kit/feature.ts';
import { t } from '../../kit/language.ts';
import { MapWindow } from './map.tsx';
import { Minimap } from './minimap.tsx';
import { Scene } from './scene.tsx';

export const scene: Feature = {
  modules: ['world'],
  windows: { 'world.map': MapWindow },
  hud: { scene: Scene, topRight: Minimap },
  keys: { 'W A S D': t('Walk'), Shift: t('Run') },
};
