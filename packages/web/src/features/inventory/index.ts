import { ClaimBoxView } from '@applejack/inventory/contract';
import type { Feature } from '../../kit/feature.ts';
import { t } from '../../kit/language.ts';
import { useView } from '../../kit/session.ts';
import { InventoryWindow } from './inventory.tsx';

export const inventory: Feature = {
  modules: ['inventory'],
  windows: { 'inventory.carried': InventoryWindow, 'inventory.container': InventoryWindow },
  tools: [
    {
      window: 'inventory.carried',
      key: 'I',
      icon: 'bag',
      label: t('Inventory'),
      useCount: () => useView(ClaimBoxView)?.total,
    },
  ],
};
