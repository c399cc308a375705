import type { JSX } from 'preact';
import { t } from '../../common/language.ts';
import { usePlay } from '../play.ts';
import { BankWindow, PayWindow } from './bank.tsx';
import { CampaignsWindow } from './campaigns.tsx';
import { CraftingWindow } from './crafting.tsx';
import { DealershipWindow } from './dealership.tsx';
import { Frame } from './frame.tsx';
import { GarageWindow } from './garage.tsx';
import { InventoryWindow } from './inventory.tsx';
import { JobsWindow } from './jobs.tsx';
import { RecordsWindow, SearchWindow } from './law.tsx';
import { LookWindow } from './look.tsx';
import { MapWindow } from './map.tsx';
import { OptionsWindow } from './options.tsx';
import { PanelWindow } from './panel.tsx';
import { DoorWindow, PropertyWindow } from './property.tsx';
import { ShopWindow } from './shop.tsx';
import { TradeWindow } from './trade.tsx';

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
