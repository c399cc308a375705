import { defineService } from '@applejack/core';
import type { Door } from '@applejack/world';
import type { Keyholder } from './contract.ts';

/** A door and all that are linked to it. They share an owner, keyholders and a lock. */
export interface Property {
  /** `group:<the doors' group>`, or `door:<the id>` for a door with no group. */
  readonly id: string;
  readonly doors: readonly [Door, ...Door[]];
  /** The place that it leads into. */
  readonly place: string | undefined;
  /** The job, or group of jobs, that it belongs to. */
  readonly job: string | undefined;
  readonly ownerId: string | undefined;
  readonly isForSale: boolean;
  readonly isLocked: boolean;
  /** Whether it opens only to a key, from either side. */
  readonly isCell: boolean;
  /** The id of the stash's container, while a character owns a property that has a place. */
  readonly stashId: string | undefined;
}

/**
 * Who owns and who can open each door. Any of a property's doors names it. It works for offline
 * characters, and checks neither reach nor who is asking.
 */
export interface Properties {
  get(doorId: string): Property | undefined;
  /** Throws the `Refusal` `property.unknown-door` if the map has no such door. */
  require(doorId: string): Property;
  /** Leaves out those whose doors are gone from the map. */
  ownedBy(characterId: string): readonly Property[];
  keyholdersOf(doorId: string): readonly Keyholder[];
  /** Whether the character may lock and unlock it now. */
  hasAccess(characterId: string, doorId: string): boolean;
  buy(characterId: string, doorId: string): void;
  /** Refunds the owner, and delivers to them what is in the stash. */
  sell(doorId: string): void;
  /** Like `sell`, with no refund. */
  evict(doorId: string, reason: string): void;
  setAccess(doorId: string, keyholder: Keyholder, hasAccess: boolean): void;
  /** A door that belongs to nobody cannot be locked. */
  setLocked(
    doorId: string,
    isLocked: boolean,
    cause: { readonly reason: string; readonly by?: string },
  ): void;
}

export const Properties = defineService<Properties>('Properties');
