import type { Feature } from '../../kit/feature.ts';
import { InventoryWindow } from './inventory.tsx';

export const inventory: Feature = {
  modules: ['inventory'],
  windows: { 'inventory.carried': InventoryWindow, 'inventory.container': InventoryWindow },
};
