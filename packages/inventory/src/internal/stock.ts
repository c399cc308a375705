import type { ServiceResolver } from '@applejack/core';
import { Items } from '@applejack/items';
import { createContainers, type Containers } from './containers.ts';
import { createGround, type Ground } from './ground.ts';
import type { Settings } from './settings.ts';
import { createStacks, type Stacks } from './stacks.ts';

/** The module's state, which its service, commands and views share. */
export interface Stock {
  readonly items: Items;
  readonly stacks: Stacks;
  readonly containers: Containers;
  readonly ground: Ground;
}

export function createStock(services: ServiceResolver, settings: Settings): Stock {
  const stacks = createStacks(services);
  const ground = createGround(services, stacks, settings);
  const containers = createContainers(services, settings, stacks, ground);
  return { items: services.getRequiredService(Items), stacks, containers, ground };
}
