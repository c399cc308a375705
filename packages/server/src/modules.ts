import * as accounts from '@applejack/accounts';
import * as accountsContract from '@applejack/accounts/contract';
import * as campaigns from '@applejack/campaigns';
import * as campaignsContract from '@applejack/campaigns/contract';
import * as characters from '@applejack/characters';
import * as charactersContract from '@applejack/characters/contract';
import * as chat from '@applejack/chat';
import * as chatContract from '@applejack/chat/contract';
import * as commerce from '@applejack/commerce';
import * as commerceContract from '@applejack/commerce/contract';
import * as ownerConsole from '@applejack/console';
import * as consoleContract from '@applejack/console/contract';
import * as core from '@applejack/core';
import * as crafting from '@applejack/crafting';
import * as craftingContract from '@applejack/crafting/contract';
import * as economy from '@applejack/economy';
import * as economyContract from '@applejack/economy/contract';
import * as guide from '@applejack/guide';
import * as guideContract from '@applejack/guide/contract';
import * as inventory from '@applejack/inventory';
import * as inventoryContract from '@applejack/inventory/contract';
import * as items from '@applejack/items';
import * as itemsContract from '@applejack/items/contract';
import * as jobs from '@applejack/jobs';
import * as jobsContract from '@applejack/jobs/contract';
import * as law from '@applejack/law';
import * as lawContract from '@applejack/law/contract';
import * as mechanics from '@applejack/mechanics';
import * as needs from '@applejack/needs';
import * as needsContract from '@applejack/needs/contract';
import * as property from '@applejack/property';
import * as propertyContract from '@applejack/property/contract';
import * as staff from '@applejack/staff';
import * as staffContract from '@applejack/staff/contract';
import * as travel from '@applejack/travel';
import * as travelContract from '@applejack/travel/contract';
import * as vehicles from '@applejack/vehicles';
import * as vehiclesContract from '@applejack/vehicles/contract';
import * as world from '@applejack/world';
import * as worldContract from '@applejack/world/contract';
import type { SharedModules } from '@applejack/plugin-host';
import * as zod from 'zod';

/** Each first-party module, by the name of its package, with that package's two entries. */
const PACKAGES: Record<string, readonly [core.ModuleClass, entry: object, contract: object]> = {
  accounts: [accounts.AccountsModule, accounts, accountsContract],
  campaigns: [campaigns.CampaignsModule, campaigns, campaignsContract],
  characters: [characters.CharactersModule, characters, charactersContract],
  chat: [chat.ChatModule, chat, chatContract],
  commerce: [commerce.CommerceModule, commerce, commerceContract],
  console: [ownerConsole.ConsoleModule, ownerConsole, consoleContract],
  crafting: [crafting.CraftingModule, crafting, craftingContract],
  economy: [economy.EconomyModule, economy, economyContract],
  guide: [guide.GuideModule, guide, guideContract],
  inventory: [inventory.InventoryModule, inventory, inventoryContract],
  items: [items.ItemsModule, items, itemsContract],
  jobs: [jobs.JobsModule, jobs, jobsContract],
  law: [law.LawModule, law, lawContract],
  needs: [needs.NeedsModule, needs, needsContract],
  property: [property.PropertyModule, property, propertyContract],
  staff: [staff.StaffModule, staff, staffContract],
  travel: [travel.TravelModule, travel, travelContract],
  vehicles: [vehicles.VehiclesModule, vehicles, vehiclesContract],
  world: [world.WorldModule, world, worldContract],
};

/** The modules that a town runs, but for those in `server.disabledModules`. */
export const MODULES: readonly core.ModuleClass[] = Object.values(PACKAGES).map(
  ([module]) => module,
);

/** What a plugin can import with nothing installed. */
export const SHARED_MODULES: SharedModules = Object.fromEntries<object>([
  ['zod', zod],
  ['zod/v4', zod],
  ['@applejack/core', core],
  ['@applejack/mechanics', mechanics],
  ...Object.entries(PACKAGES).flatMap(([name, [, entry, contract]]) => [
    [`@applejack/${name}`, entry] as const,
    [`@applejack/${name}/contract`, contract] as const,
  ]),
]);

/** The ids that no plugin may have. The list never grows: a later module gives way to a plugin with its id. */
export const RESERVED_IDS: readonly string[] = [
  ...['applejack', 'core', 'gateway', 'host', 'mechanics', 'plugins', 'server', 'storage'],
  ...['accounts', 'campaigns', 'characters', 'chat', 'commerce', 'crafting', 'economy'],
  ...['inventory', 'items', 'jobs', 'law', 'needs', 'property', 'vehicles', 'world'],
];
