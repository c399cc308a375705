import {
  defineCancellableEvent,
  defineCommand,
  defineContentKind,
  defineEvent,
  reference,
  type EntryOf,
} from '@applejack/core';
import { ItemKind } from '@applejack/items/contract';
import { z } from 'zod';

/** The kind of thing that a machine is, once it is set up. */
export const MACHINE_KIND = 'contraband.machine';

const Id = z.string().min(1).max(100);
const Amount = z.int().min(0).max(1_000_000_000);

/** The models of machine that the black market sells. */
export const MachineModelKind = defineContentKind({
  name: 'contraband.machines',
  schema: z
    .object({
      item: reference(ItemKind).describe(
        'What it is carried as. It needs the effect contraband.set-up',
      ),
      price: Amount.min(1),
      payout: Amount.min(1).describe('To its owner each payday, and once to whoever destroys it'),
      limit: z.int().min(1).max(100).describe('How many one character can have set up'),
      payoutsPerRefill: z.int().min(1).max(1000).default(4),
      refillPrice: Amount.default(0),
      colour: z
        .string()
        .regex(/^#[0-9a-f]{6}$/i, 'a colour is written as #rrggbb')
        .default('#6a7080'),
    })
    .refine(({ price, payout }) => payout <= price, {
      path: ['payout'],
      error: 'is more than the price, so buying and destroying would make money',
    }),
});

/** The definition of a machine. */
export type MachineModel = EntryOf<typeof MachineModelKind>;

const Choice = z.object({ characterId: z.string(), model: z.string() });
const Handling = Choice.extend({ machineId: z.string() });
const Payment = Handling.extend({ amount: z.int() });

/** A character is about to buy a machine. */
export const BuyingMachine = defineCancellableEvent('contraband.buying', Choice);
/** A character bought a machine, as an item. */
export const MachineBought = defineEvent('contraband.bought', Choice);
/** A character is about to set a machine up. */
export const SettingUpMachine = defineCancellableEvent('contraband.setting-up', Choice);
/** A character set a machine up, and owns it. */
export const MachineSetUp = defineEvent('contraband.set-up', Handling);
/** A machine is about to pay its owner. Cancelling uses up none of its payouts. */
export const PayingOut = defineCancellableEvent('contraband.paying-out', Payment);
/** A machine paid its owner. */
export const PaidOut = defineEvent('contraband.paid-out', Payment);
/** A character is about to pay for a refill. */
export const RefillingMachine = defineCancellableEvent('contraband.refilling', Payment);
/** A character refilled a machine. */
export const MachineRefilled = defineEvent('contraband.refilled', Payment);
/** A character has done the work of destroying a machine, and is about to be paid. */
export const DestroyingMachine = defineCancellableEvent('contraband.destroying', Payment);
/** A character destroyed a machine, and was paid. */
export const MachineDestroyed = defineEvent('contraband.destroyed', Payment);

/** It is delivered as an item. */
export const BuyMachine = defineCommand({
  name: 'contraband.buy',
  description: 'Buy a machine at the black market',
  input: z.object({ model: Id }),
});

/** Anyone may pay for it, once the machine is empty. */
export const RefillMachine = defineCommand({
  name: 'contraband.refill',
  description: 'Refill an empty machine within reach',
  input: z.object({ machineId: Id }),
});

/** It starts a timed action, which `world.action` shows. */
export const DestroyMachine = defineCommand({
  name: 'contraband.destroy',
  description: 'Destroy a machine within reach, for one of its payouts',
  input: z.object({ machineId: Id }),
});
