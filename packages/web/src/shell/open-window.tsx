import type { JSX } from 'preact';
import { t } from '../kit/language.ts';
import { usePlay } from '../kit/play.ts';
import { BankWindow, PayWindow } from '../features/economy/bank.tsx';
import { CampaignsWindow } from '../features/campaigns/campaigns.tsx';
import { CraftingWindow } from '../features/crafting/crafting.tsx';
import { DealershipWindow } from '../features/vehicles/dealership.tsx';
import { Frame } from '../kit/frame.tsx';
import { GarageWindow } from '../features/vehicles/garage.tsx';
import { InventoryWindow } from '../features/inventory/inventory.tsx';
import { JobsWindow } from '../features/jobs/jobs.tsx';
import { RecordsWindow, SearchWindow } from '../features/law/law.tsx';
import { LookWindow } from '../features/world/look.tsx';
import { MapWindow } from '../features/scene/map.tsx';
import { OptionsWindow } from '../features/characters/options.tsx';
import { PanelWindow } from './panel.tsx';
import { DoorWindow, PropertyWindow } from '../features/property/property.tsx';
import { ShopWindow } from '../features/commerce/shop.tsx';
import { TradeWindow } from '../features/commerce/trade.tsx';

const WINDOWS = new Map<string, () => JSX.Element>([
  ['campaigns.mine', CampaignsWindow],
  ['characters.current', OptionsWindow],
  ['commerce.shop', ShopWindow],
  ['commerce.trade', TradeWindow],
  ['core.panel', PanelWindow],
  ['crafting.recipes', CraftingWindow],
  ['economy.bank', BankWindow],
  ['economy.pay', PayWindow],
  ['inventory.carried', InventoryWindow],
  ['inventory.container', InventoryWindow],
  ['jobs.board', JobsWindow],
  ['law.records', RecordsWindow],
  ['law.search', SearchWindow],
  ['property.door', DoorWindow],
  ['property.owned', PropertyWindow],
  ['vehicles.dealership', DealershipWindow],
  ['vehicles.garage', GarageWindow],
  ['world.look', LookWindow],
  ['world.map', MapWindow],
]);

/** The one window that is open, if any. */
export function OpenWindow(): JSX.Element | null {
  const { opened } = usePlay();
  if (!opened) return null;
  const Window = WINDOWS.get(opened.name);
  if (Window) return <Window key={JSON.stringify(opened)} />;
  return (
    <Frame title={opened.label ?? opened.name} size="narrow">
      <p class="note">{t('This client has no window called {name}.', { name: opened.name })}</p>
    </Frame>
  );
}
