import { defineRegistry, defineService, type JsonObject, type Text } from '@applejack/core';
import type { Transfer } from './contract.ts';

/** Some of one item, in one slot of a container. */
export interface Stack {
  readonly id: string;
  readonly containerId: string;
  /** Counts from 0. */
  readonly slot: number;
  readonly item: string;
  readonly count: number;
  readonly metadata: JsonObject;
  /** In world time. Null if it keeps for ever, or has spoiled already. */
  readonly spoilsAtMs: number | null;
  readonly isSpoiled: boolean;
}

/** Somewhere that stacks can be. Its id is `<kind>:<key>`. */
export interface Container {
  readonly id: string;
  /** `carried`, `claim-box`, `bag`, `ground`, or a name in its owner's namespace. */
  readonly kind: string;
  /** A character's id, a bag's stack id, or whatever the owner chose. */
  readonly key: string;
  /** Null for no limit. */
  readonly slots: number | null;
  /** In kilograms. Null for no limit. */
  readonly maxWeight: number | null;
}

/** A container that a module or a plugin owns, such as a stash, a trunk or an escrow. */
export interface OwnedContainer {
  /** In the owner's namespace, such as `auction.escrow`. */
  readonly kind: string;
  readonly key: string;
  /** From 1 to 1,000. */
  readonly slots: number;
  readonly maxWeight?: number;
}

/** Items that do not exist yet. */
export interface Goods {
  readonly item: string;
  readonly count: number;
  readonly metadata?: JsonObject;
}

/** Why something is done, and who does it. Without `by`, no access rule is asked. */
export interface Cause {
  readonly reason: string;
  readonly by?: string;
}

/** Where all or part of a stack is to go. */
export interface Move {
  readonly stackId: string;
  /** A container's id. */
  readonly to: string;
  /** The default is the whole stack. */
  readonly count?: number;
  /** Without one, stacks that are alike are topped up first. */
  readonly slot?: number;
}

/** Every container and stack. A change happens whole, or throws a `Refusal` and changes nothing. */
export interface Inventory {
  stack(stackId: string): Stack | undefined;
  container(containerId: string): Container | undefined;
  /** The stacks in the container's own slots, in order. */
  contents(containerId: string): readonly Stack[];
  /** With all that is in its bags. */
  allIn(containerId: string): readonly Stack[];
  /** How many unspoiled ones are in the container and its bags. */
  countOf(containerId: string, item: string): number;
  /** In kilograms, with all that is in its bags. */
  weightOf(containerId: string): number;
  /** The character who carries the container, in however many bags. */
  carrierOf(containerId: string): string | undefined;
  mayOpen(characterId: string, containerId: string): boolean;
  /** The item's name, with what `StackDetails` say of it, such as `Vehicle key: Van, AB 123`. */
  labelOf(stack: Pick<Goods, 'item' | 'metadata'>): Text;

  /** Makes items in a container. */
  add(containerId: string, goods: Goods, reason: string): void;
  /** Makes items for a character, in its claim box if it cannot carry them. Gives the container's id. */
  deliver(characterId: string, goods: Goods, reason: string): string;
  /** Like `deliver`, for a stack that exists, such as one that an escrow returns. */
  deliverStack(characterId: string, stackId: string, reason: string): string;
  /** Destroys part or all of a stack. A bag must be empty. */
  remove(stackId: string, count: number, reason: string): void;
  /** Destroys unspoiled items from a container and its bags, those nearest to spoiling first. */
  consume(containerId: string, goods: Omit<Goods, 'metadata'>, reason: string): void;
  /** Destroys all that is in a container. Neither the policy nor a subscriber can prevent it. */
  clear(containerId: string, reason: string): void;
  setMetadata(stackId: string, metadata: JsonObject, reason: string): void;

  /** Onto a taken slot, stacks that are alike merge and others swap. */
  move(move: Move, cause: Cause): void;
  /** Gives the id of the new stack. */
  split(stackId: string, count: number, cause: Cause): string;
  /** Moves as many as fit. The result spoils when the older of the two would. */
  merge(stackId: string, intoStackId: string, cause: Cause): void;
  give(characterId: string, toCharacterId: string, stackId: string, count?: number): void;
  drop(characterId: string, stackId: string, count?: number): void;
  use(characterId: string, stackId: string): void;

  /** Makes a container or changes its limits, and gives its id. Only an access rule opens it. */
  putContainer(container: OwnedContainer): string;
  /** It must be empty. */
  deleteContainer(containerId: string): void;
}

export const Inventory = defineService<Inventory>('Inventory');

/**
 * What characters hold and wear. An equipped stack stays in its slot of what is carried, and is put away
 * in the commit that takes it from there. A character in any condition, such as `downed`, holds nothing.
 */
export interface Equipment {
  /** The slot of a held item is `'hand'`. */
  in(characterId: string, slot: string): Stack | undefined;
  /** All that the character holds and wears. */
  of(characterId: string): readonly Stack[];
  /** The stack must be carried, and in no bag. It takes the place of what was in the item's slot. */
  equip(characterId: string, stackId: string): void;
  /** Does nothing if the slot is empty. */
  unequip(characterId: string, slot: string): void;
}

export const Equipment = defineService<Equipment>('Equipment');

/** Decides who may move what. Slots, weights and carry limits hold whatever it says. */
export interface TransferPolicy {
  /** Runs before every movement, and should only read. It throws a `Refusal` to say no. */
  check(transfer: Transfer): void;
}

export const TransferPolicy = defineService<TransferPolicy>('TransferPolicy');

/**
 * Says whether a character may open a container, or gives `undefined` to leave that to others. One
 * `'deny'` outweighs every `'allow'`. It is asked on every move and view, and may only read.
 */
export type ContainerAccessRule = (
  characterId: string,
  container: Container,
) => 'allow' | 'deny' | undefined;

/** Where modules and plugins say who may open a container. */
export const ContainerAccessRules = defineRegistry<ContainerAccessRule>('inventory.access-rules', {
  onError: 'refuse',
});

/** Puts a stack's metadata in words, or gives `undefined` to leave that to others. It may only read. */
export type StackDetail = (stack: Pick<Stack, 'item' | 'metadata'>) => Text | undefined;

/** Where modules and plugins say what sets a stack apart, such as the vehicle that a key fits. */
export const StackDetails = defineRegistry<StackDetail>('inventory.stack-details');
