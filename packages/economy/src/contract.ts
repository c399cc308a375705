import {
  Money,
  defineCancellableEvent,
  defineCommand,
  defineEvent,
  definePermission,
  defineView,
} from '@applejack/core';
import { z } from 'zod';
import { Amount, CharacterId } from './contracts/fields.ts';

export * from './contracts/accounts.ts';
export * from './contracts/bank.ts';
export * from './contracts/staff.ts';

const Movement = z.object({ from: z.string(), to: z.string(), amount: Amount, reason: z.string() });

/** Money is about to move between two ledger accounts. */
export const MovingMoney = defineCancellableEvent('economy.moving', Movement);

/** Money moved between two ledger accounts. No balance changes without this fact. */
export const MoneyMoved = defineEvent('economy.moved', Movement);

/** Lets staff make money out of nothing. */
export const MintCash = definePermission({
  name: 'economy.grant',
  description: 'Give a character cash from the mint',
  roles: ['admin'],
});

/** Hands cash to the character `to`, who must be within reach. */
export const Pay = defineCommand({
  name: 'economy.pay',
  description: 'Hand cash to someone within reach',
  alias: 'pay',
  input: z.object({ to: CharacterId, amount: Amount }),
});

/** Gives any character cash from the mint. */
export const GrantCash = defineCommand({
  name: 'economy.grant',
  description: 'Give a character cash from the mint',
  alias: 'grant',
  actor: 'any',
  permission: MintCash,
  input: z.object({ characterId: CharacterId, amount: Amount }),
});

/** Lets a game engine's scripts pay and charge. */
export const AdjustAnyCash = definePermission({
  name: 'economy.adjust',
  description: "Add to or take from any character's cash, with a reason",
  roles: [],
});

/** An amount below 0 is refused unless the character has that much. Nobody is told. */
export const AdjustCash = defineCommand({
  name: 'economy.adjust',
  description: "Add to or take from a character's cash",
  actor: 'any',
  permission: AdjustAnyCash,
  input: z.object({ characterId: CharacterId, amount: Money, reason: z.string().min(1).max(200) }),
});

/** The cash of the character that the viewer is playing. */
export const WalletView = defineView({
  name: 'economy.wallet',
  description: 'Your cash',
  output: z.object({ cash: z.int() }),
});
