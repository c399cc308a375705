import { defineClient } from '@applejack/ui';
import { InventoryWindow } from './inventory.tsx';

export default defineClient({
  windows: { 'inventory.carried': InventoryWindow, 'inventory.container': InventoryWindow },
});
