import { EnteringWorld } from '@applejack/characters';
import { ReservedSlot } from '../contract.ts';
import { asPlayer, type Deps } from './deps.ts';
import { TownFull } from './messages.ts';

export function capPlayers({ events, permissions, presence, settings }: Deps): void {
  const { maxPlayers: max, reservedSlots } = settings;
  permissions.declare(ReservedSlot);
  if (max === undefined) return;

  events.subscribe(EnteringWorld, ({ accountId, cancel }) => {
    const slots = permissions.has(asPlayer(accountId), ReservedSlot) ? max : max - reservedSlots;
    if (presence.onlineIds().length >= slots) cancel(TownFull({ max: slots }));
  });
}
