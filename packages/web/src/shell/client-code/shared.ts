import * as accounts from '@applejack/accounts/contract';
import * as campaigns from '@applejack/campaigns/contract';
import * as characters from '@applejack/characters/contract';
import * as chat from '@applejack/chat/contract';
import * as commerce from '@applejack/commerce/contract';
import * as ownerConsole from '@applejack/console/contract';
import * as crafting from '@applejack/crafting/contract';
import * as economy from '@applejack/economy/contract';
import * as guide from '@applejack/guide/contract';
import * as inventory from '@applejack/inventory/contract';
import * as items from '@applejack/items/contract';
import * as jobs from '@applejack/jobs/contract';
import * as law from '@applejack/law/contract';
import * as needs from '@applejack/needs/contract';
import * as property from '@applejack/property/contract';
import * as staff from '@applejack/staff/contract';
import * as travel from '@applejack/travel/contract';
import * as vehicles from '@applejack/vehicles/contract';
import * as world from '@applejack/world/contract';
import * as client from '@applejack/client';
import * as core from '@applejack/core';
import * as preact from 'preact';
import * as hooks from 'preact/hooks';
import * as jsxRuntime from 'preact/jsx-runtime';
import * as zod from 'zod';

const CONTRACTS = {
  accounts,
  campaigns,
  characters,
  chat,
  commerce,
  console: ownerConsole,
  crafting,
  economy,
  guide,
  inventory,
  items,
  jobs,
  law,
  needs,
  property,
  staff,
  travel,
  vehicles,
  world,
};

/** The page's own copies of what client code may import, but for `@applejack/ui`. */
export const SHARED = new Map<string, object>([
  ['@applejack/client', client],
  ['@applejack/core', core],
  ['preact', preact],
  ['preact/hooks', hooks],
  ['preact/jsx-runtime', jsxRuntime],
  ['zod', zod],
  ['zod/v4', zod],
  ...Object.entries(CONTRACTS).map(
    ([id, contract]) => [`@applejack/${id}/contract`, contract] as const,
  ),
]);
