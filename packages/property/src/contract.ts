import {
  defineCancellableEvent,
  defineCommand,
  defineEvent,
  definePermission,
  defineView,
} from '@applejack/core';
import { z } from 'zod';

/** The id of the item that picks locks. */
export const LOCKPICK_ITEM = 'lockpick';

/** The kind of a home's stash, both as a thing and as a container. */
export const STASH_KIND = 'property.stash';

const Id = z.string().min(1).max(100);

/** Without an id, it is the nearest door in reach. */
const AtDoor = z.object({ doorId: Id.optional() });

const Sharing = z
  .object({ to: Id.optional(), job: Id.optional(), group: Id.optional(), ...AtDoor.shape })
  .refine(
    ({ to, job, group }) => [to, job, group].filter((id) => id !== undefined).length === 1,
    'Give one of to, job and group',
  );

/** A character, those on duty in a job, or those on duty in any job of a group. */
export const Keyholder = z.object({ kind: z.enum(['character', 'job', 'group']), id: Id });
export type Keyholder = Readonly<z.output<typeof Keyholder>>;

const Deal = z.object({ propertyId: z.string(), characterId: z.string(), amount: z.int() });
const Loss = z.object({ propertyId: z.string(), characterId: z.string(), reason: z.string() });
const AccessChange = z.object({
  propertyId: z.string(),
  keyholder: Keyholder,
  hasAccess: z.boolean(),
});
const LockChange = z.object({
  propertyId: z.string(),
  doorId: z.string(),
  isLocked: z.boolean(),
  /** The character who does it. Null when it is the game's doing. */
  by: z.string().nullable(),
  reason: z.string(),
});
const Attempt = z.object({ characterId: z.string(), doorId: z.string() });

/** A character is about to buy a property: a door, with all that are linked to it. */
export const BuyingProperty = defineCancellableEvent('property.buying', Deal);
/** A character bought a property. */
export const PropertyBought = defineEvent('property.bought', Deal);
/** An owner is about to sell a property back to the town. */
export const SellingProperty = defineCancellableEvent('property.selling', Deal);
/** An owner sold a property, and was sent all that was in its stash. */
export const PropertySold = defineEvent('property.sold', Deal);
/** An owner is about to lose a property. It is not published for a character that is deleted. */
export const LosingProperty = defineCancellableEvent('property.losing', Loss);
/** An owner lost a property, with no refund. */
export const PropertyLost = defineEvent('property.lost', Loss);
/** Tax is due on a property. Cancelling waives it for this payday. */
export const TaxingProperty = defineCancellableEvent('property.taxing', Deal);
/** An owner paid the tax on a property. */
export const PropertyTaxed = defineEvent('property.taxed', Deal);
/** A keyholder is about to be added or removed. */
export const ChangingAccess = defineCancellableEvent('property.changing-access', AccessChange);
/** A keyholder was added or removed. The end of an ownership removes all, with no fact for each. */
export const AccessChanged = defineEvent('property.access-changed', AccessChange);
/** A property is about to be locked or unlocked, by key or by force. */
export const ChangingPropertyLock = defineCancellableEvent('property.changing-lock', LockChange);
/** A property was locked or unlocked. */
export const PropertyLockChanged = defineEvent('property.lock-changed', LockChange);
/** A character is about to start on a lock. */
export const PickingLock = defineCancellableEvent('property.picking-lock', Attempt);
/** A character picked a lock. */
export const LockPicked = defineEvent('property.lock-picked', Attempt);
/** A lockpick snapped, and the lock held. */
export const LockpickSnapped = defineEvent('property.lockpick-snapped', Attempt);

/** Lets staff take any property from its owner. */
export const ManageProperty = definePermission({
  name: 'property.manage',
  description: 'Take any property from its owner',
  roles: ['admin'],
});

/** Buys the linked doors too, for the one price. */
export const BuyDoor = defineCommand({
  name: 'property.buy',
  description: 'Buy a door within reach',
  alias: 'buydoor',
  input: AtDoor,
});

/** What is in the stash is delivered to the seller. */
export const SellDoor = defineCommand({
  name: 'property.sell',
  description: 'Sell a door of yours within reach',
  alias: 'selldoor',
  input: AtDoor,
});

/** Linked doors lock together. */
export const LockDoor = defineCommand({
  name: 'property.lock',
  description: 'Lock a door within reach',
  alias: 'lock',
  input: AtDoor,
});

/** Whoever is inside a home can unlock it without a key. */
export const UnlockDoor = defineCommand({
  name: 'property.unlock',
  description: 'Unlock a door within reach',
  alias: 'unlock',
  input: AtDoor,
});

/** The owner can do it from anywhere. `to` is a character. */
export const ShareDoor = defineCommand({
  name: 'property.share',
  description: 'Let a character, a job or a group lock and unlock your door',
  alias: 'sharedoor',
  input: Sharing,
});

/** The owner can do it from anywhere. `to` is a character. */
export const UnshareDoor = defineCommand({
  name: 'property.unshare',
  description: 'Take back access to your door',
  alias: 'unsharedoor',
  input: Sharing,
});

/** It starts a timed action, which `world.action` shows. */
export const PickLock = defineCommand({
  name: 'property.pick-lock',
  description: 'Pick the lock of a door within reach',
  alias: 'picklock',
  input: AtDoor,
});

/** What is in the stash is delivered to the owner. */
export const Evict = defineCommand({
  name: 'property.evict',
  description: 'Take a property from its owner, with no refund',
  alias: 'evict',
  actor: 'any',
  permission: ManageProperty,
  input: z.object({ doorId: Id }),
});

const NamedKeyholder = Keyholder.extend({ name: z.string() });
const Terms = { price: z.int(), refund: z.int(), tax: z.int() };

/** For a door that is in reach or is the viewer's own. The panel of this name shows it. */
export const DoorView = defineView({
  name: 'property.door',
  description: 'A door: its price, its owner, its lock and who has access',
  input: z.object({ doorId: Id }),
  output: z.object({
    doorId: z.string(),
    label: z.string(),
    /** This door and those linked to it. */
    doorIds: z.array(z.string()),
    ...Terms,
    /** The name of the character, job or group that it belongs to. */
    ownerName: z.string().nullable(),
    isOwn: z.boolean(),
    isForSale: z.boolean(),
    isInReach: z.boolean(),
    /** Null while the door is out of reach. */
    isLocked: z.boolean().nullable(),
    hasAccess: z.boolean(),
    whyNotBuy: z.object({ code: z.string(), message: z.string() }).nullable(),
    /** Empty for all but the owner. */
    keyholders: z.array(NamedKeyholder),
    /** Whom the owner could add: those in reach, then groups and jobs. */
    candidates: z.array(NamedKeyholder),
  }),
});

/** `doorId` is the first of each property's doors, and the coordinates say where that is. */
export const OwnedPropertyView = defineView({
  name: 'property.owned',
  description: 'The properties that you own',
  output: z.object({
    ...Terms,
    limit: z.int(),
    properties: z.array(
      z.object({
        doorId: z.string(),
        label: z.string(),
        x: z.number(),
        y: z.number(),
        z: z.number().optional(),
        instance: z.string().optional(),
      }),
    ),
  }),
});
