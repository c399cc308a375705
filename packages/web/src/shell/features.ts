import { campaigns } from '../features/campaigns/index.ts';
import { characters } from '../features/characters/index.ts';
import { chat } from '../features/chat/index.ts';
import { commerce } from '../features/commerce/index.ts';
import { crafting } from '../features/crafting/index.ts';
import { economy } from '../features/economy/index.ts';
import { inventory } from '../features/inventory/index.ts';
import { jobs } from '../features/jobs/index.tsx';
import { law } from '../features/law/index.tsx';
import { needs } from '../features/needs/index.tsx';
import { property } from '../features/property/index.ts';
import { scene } from '../features/scene/index.ts';
import { vehicles } from '../features/vehicles/index.tsx';
import { world } from '../features/world/index.ts';
import type { Feature } from '../kit/feature.ts';

/** The game's features. Their tools, HUD parts and guide steps appear in this order. */
export const FEATURES: readonly Feature[] = [
  inventory,
  jobs,
  needs,
  economy,
  crafting,
  vehicles,
  property,
  campaigns,
  law,
  scene,
  characters,
  commerce,
  world,
  chat,
];
