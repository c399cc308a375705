import { Items } from '@applejack/items';
import { createContainers, type Containers } from './containers.ts';
import type { Deps } from './deps.ts';
import { createGround, type Ground } from './ground.ts';
import { createStacks, type Stacks } from './stacks.ts';

/** The module's state, which its service, commands and views share. */
export interface Stock {
  readonly items: Items;
  readonly stacks: Stacks;
  readonly containers: Containers;
  readonly ground: Ground;
}

export function createStock(deps: Deps): Stock {
  const { items } = deps;
  const stacks = createStacks(deps);
  const ground = createGround(deps, stacks);
  const containers = createContainers(deps, stacks, ground);
  return { items: items, stacks, containers, ground };
}
