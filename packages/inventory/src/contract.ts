import {
  JsonObject,
  defineCancellableEvent,
  defineCommand,
  defineEvent,
  definePermission,
  defineView,
  reference,
  type Json,
  type PayloadOf,
} from '@applejack/core';
import { MAX_COUNT } from '@applejack/items/contract';
import { z } from 'zod';

export * from './contracts/equipment.ts';

/** The longest that a stack's metadata may be, as JSON text. */
export const MAX_METADATA_LENGTH = 2048;

/** How deeply a stack's metadata may nest. */
export const MAX_METADATA_DEPTH = 8;

function nestsWithin(value: Json, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return levels > 0 && Object.values(value).every((part: Json) => nestsWithin(part, levels - 1));
}

/** What sets one stack apart from others of its item, such as the vehicle that a key fits. */
export const Metadata = JsonObject.refine(
  (value) =>
    nestsWithin(value, MAX_METADATA_DEPTH) && JSON.stringify(value).length <= MAX_METADATA_LENGTH,
  `Too big: at most ${MAX_METADATA_LENGTH} characters of JSON, ${MAX_METADATA_DEPTH} levels deep`,
);

/** The id of the container that holds what a character carries. */
export const carriedId = (characterId: string): string => `carried:${characterId}`;

/** The id of the container where a character's deliveries wait. */
export const claimBoxId = (characterId: string): string => `claim-box:${characterId}`;

/** The kind of thing that a pile on the ground is. The thing's id is that of its container. */
export const PILE_KIND = 'inventory.pile';

/** The id of the container inside a bag. */
export const bagId = (stackId: string): string => `bag:${stackId}`;

const Id = z.string().min(1).max(100);
const ContainerId = z.string().min(1).max(201);
const Count = z.int().min(1).max(MAX_COUNT);
const Portion = z.object({ stackId: Id, count: Count.optional() });

const Movement = z.object({
  /** The stack that the items leave. Null when they appear. */
  stackId: z.string().nullable(),
  item: z.string(),
  count: z.int(),
  metadata: JsonObject,
  /** A container's id. Null when the items appear. */
  from: z.string().nullable(),
  /** A container's id. Null when the items vanish. */
  to: z.string().nullable(),
  /** The character who is doing it. Null when it is the game's doing. */
  by: z.string().nullable(),
  reason: z.string(),
});

const Use = z.object({
  characterId: z.string(),
  stackId: z.string(),
  item: z.string(),
  metadata: JsonObject,
});

const Edit = z.object({ stackId: z.string(), metadata: JsonObject, reason: z.string() });

/**
 * Items are about to appear, move or vanish. What is inside a bag goes with it, so a guard against
 * an item should also look in `inventory.allIn(bagId(stackId))`.
 */
export const MovingItems = defineCancellableEvent('inventory.moving', Movement);

const Arrival = z.tuple([z.string(), z.int(), z.int()]);

/** A stack's id, how many items it received, and how many it held before. With 0, it is new. */
export type Arrival = Readonly<z.output<typeof Arrival>>;

/** Items appeared, moved or vanished. What is inside a bag goes with it, with no fact of its own. */
export const ItemsMoved = defineEvent(
  'inventory.moved',
  Movement.extend({
    /**
     * The other stacks that the items joined or began, in order. The rest of `count` stayed in
     * `stackId`, which is now in `to`. Absent when the items vanish, and in facts that version 1.0 stored.
     */
    into: z.array(Arrival).optional(),
  }),
);

/** One movement of items, as the policy and the guards see it. */
export type Transfer = PayloadOf<typeof MovingItems>;

/** A character is about to use an item. */
export const UsingItem = defineCancellableEvent('inventory.using', Use);

/** A character used an item. */
export const ItemUsed = defineEvent('inventory.used', Use);

/** A stack's metadata is about to be replaced. */
export const EditingStack = defineCancellableEvent('inventory.editing', Edit);

/** A stack's metadata was replaced. */
export const StackEdited = defineEvent('inventory.edited', Edit);

/** A stack reached the end of its shelf life. It stays where it is. */
export const StackSpoiled = defineEvent(
  'inventory.spoiled',
  z.object({ stackId: z.string(), containerId: z.string(), item: z.string(), count: z.int() }),
);

/** Lets staff make items from nothing. */
export const MintItems = definePermission({
  name: 'inventory.grant',
  description: 'Give any character new items',
  roles: ['admin'],
});

/** `to` is a character within reach. */
export const Give = defineCommand({
  name: 'inventory.give',
  description: 'Hand items to someone within reach',
  input: z.object({ to: Id, stackId: Id, count: Count }),
});

/** Uses one item of a carried stack. */
export const UseItem = defineCommand({
  name: 'inventory.use',
  description: 'Use an item that you carry',
  input: z.object({ stackId: Id }),
});

/** It works for offline characters too, and is refused if the items do not fit. */
export const GrantItem = defineCommand({
  name: 'inventory.grant',
  description: 'Give a character new items',
  actor: 'any',
  permission: MintItems,
  input: z.object({
    characterId: Id,
    item: reference('items').min(1).max(100),
    count: Count,
    metadata: Metadata.optional(),
  }),
});

/** Lets a game engine's scripts give and take items. */
export const AdjustAnyItems = definePermission({
  name: 'inventory.adjust',
  description: 'Add to or take from what any character carries, with a reason',
  roles: [],
});

/** It is refused unless the items fit or, with a count below 0, the character carries that many. */
export const AdjustItems = defineCommand({
  name: 'inventory.adjust',
  description: 'Add to or take from what a character carries',
  actor: 'any',
  permission: AdjustAnyItems,
  input: GrantItem.input
    .extend({ count: z.int().min(-MAX_COUNT).max(MAX_COUNT), reason: z.string().min(1).max(200) })
    .refine(({ count }) => count !== 0, 'A count is above or below 0')
    .refine(({ count, metadata }) => count > 0 || !metadata, 'Only new items take metadata'),
});

/** Onto a taken `slot`, stacks that are alike merge and others swap. */
export const MoveStack = defineCommand({
  name: 'inventory.move',
  description: 'Move items to a container, or to one of its slots',
  input: Portion.extend({ to: ContainerId, slot: z.int().min(0).optional() }),
});

/** Answers with the id of the new stack. */
export const SplitStack = defineCommand({
  name: 'inventory.split',
  description: 'Put part of a stack in a slot of its own',
  input: z.object({ stackId: Id, count: Count }),
  output: z.object({ stackId: z.string() }),
});

/** Moves as many as fit. */
export const MergeStacks = defineCommand({
  name: 'inventory.merge',
  description: 'Add one stack to another that is like it',
  input: z.object({ stackId: Id, into: Id }),
});

/** Without a count, it drops the whole stack. */
export const Drop = defineCommand({
  name: 'inventory.drop',
  description: 'Leave items on the ground',
  input: Portion,
});

/** Without a count, it takes the whole stack. */
export const PickUp = defineCommand({
  name: 'inventory.pick-up',
  description: 'Take items from the ground',
  input: Portion,
});

/** Without a count, it takes the whole stack. */
export const Claim = defineCommand({
  name: 'inventory.claim',
  description: 'Take items from your claim box',
  input: Portion,
});

const ShownStack = z.object({
  id: z.string(),
  item: z.string(),
  count: z.int(),
  metadata: JsonObject,
  slot: z.int(),
  name: z.string(),
  /** The name, with what sets this stack apart, such as the vehicle that a key fits. */
  label: z.string(),
  description: z.string().nullable(),
  category: z.string().nullable(),
  /** The URL of its picture. */
  icon: z.string().optional(),
  /** Of the whole stack and all that is in it, in kilograms. */
  weight: z.number(),
  isUsable: z.boolean(),
  /** The slot in which it can be held or worn. */
  equipSlot: z.string().nullable(),
  isEquipped: z.boolean(),
  isSpoiled: z.boolean(),
  isInert: z.boolean(),
  /** The id of the container inside it, if it is a bag. */
  bagId: z.string().nullable(),
});

const ShownContainer = z.object({
  containerId: z.string(),
  slots: z.int().nullable(),
  maxWeight: z.number().nullable(),
  weight: z.number(),
  /** Whether the viewer carries it, in however many bags. Only then can what is in it be used. */
  isCarried: z.boolean(),
  stacks: z.array(
    ShownStack.extend({
      /** The id of another stack here that is like it and has room. */
      mergesInto: z.string().nullable(),
    }),
  ),
});

/** In order of slot. What is inside a bag is in `inventory.container`. */
export const CarriedView = defineView({
  name: 'inventory.carried',
  description: 'What you carry',
  output: ShownContainer,
});

/** Refused for as long as the viewer may not open the container. */
export const ContainerView = defineView({
  name: 'inventory.container',
  description: 'What is in a bag, a stash or a trunk',
  input: z.object({ containerId: ContainerId }),
  output: ShownContainer,
});

/** The first 100 stacks. `total` counts them all. */
export const ClaimBoxView = defineView({
  name: 'inventory.claim-box',
  description: 'Deliveries that did not fit',
  output: z.object({ stacks: z.array(ShownStack), total: z.int() }),
});

/** The nearest 100 stacks at most, with where each lies. */
export const GroundView = defineView({
  name: 'inventory.ground',
  description: 'What you could pick up from here',
  output: z.object({
    stacks: z.array(ShownStack.extend({ x: z.number(), y: z.number(), z: z.number().optional() })),
  }),
});

/** Lets staff see what anyone has. */
export const InspectItems = definePermission({
  name: 'inventory.inspect',
  description: 'See what any character carries, and what waits in its claim box',
  roles: ['admin', 'moderator'],
});

/** Lets staff destroy anyone's items. */
export const ManageItems = definePermission({
  name: 'inventory.manage',
  description: 'Seize items from any container',
  roles: ['admin'],
});

/** Without a count, it takes the whole stack. A bag goes with all that is in it. */
export const SeizeItems = defineCommand({
  name: 'inventory.seize',
  description: 'Take items from any container, and destroy them',
  actor: 'any',
  permission: ManageItems,
  input: Portion,
});

/** The first 500 stacks, each bag before what is in it. `total` counts them all. */
export const BelongingsView = defineView({
  name: 'inventory.belongings',
  description: 'What any character carries, and what waits in its claim box',
  actor: 'any',
  permission: InspectItems,
  input: z.object({ characterId: Id }),
  output: z.object({
    stacks: z.array(
      ShownStack.pick({ id: true, item: true, name: true, count: true, metadata: true }).extend({
        containerId: z.string(),
      }),
    ),
    total: z.int(),
  }),
});

export const GrantableView = defineView({
  name: 'inventory.grantable',
  description: 'The items that staff can grant',
  actor: 'any',
  permission: MintItems,
  output: z.object({ items: z.array(z.object({ id: z.string(), name: z.string() })) }),
});
