import type { Feature } from '../../kit/feature.ts';
import { t } from '../../kit/language.ts';
import { Chat } from './chat.tsx';

export const chat: Feature = {
  modules: ['chat'],
  hud: { bottomLeft: Chat },
  keys: { 'T, /': t('Talk, or type a command') },
};
