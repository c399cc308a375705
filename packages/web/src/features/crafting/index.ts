import type { Feature } from '../../kit/feature.ts';
import { t } from '../../kit/language.ts';
import { CraftingWindow } from './crafting.tsx';

export const crafting: Feature = {
  modules: ['crafting'],
  windows: { 'crafting.recipes': CraftingWindow },
  tools: [{ window: 'crafting.recipes', key: 'C', icon: 'tool', label: t('Crafting') }],
};
