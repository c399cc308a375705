import type { Feature } from '../../kit/feature.ts';
import { OptionsWindow } from './options.tsx';

export const characters: Feature = {
  modules: ['characters'],
  windows: { 'characters.current': OptionsWindow },
};
