import type { Feature } from '../../kit/feature.ts';
import { t } from '../../kit/language.ts';
import { OptionsWindow } from './options.tsx';

export const characters: Feature = {
  modules: ['characters'],
  windows: { 'characters.current': OptionsWindow },
  tools: [{ window: 'characters.current', key: 'O', icon: 'menu', label: t('Options') }],
};
