import type { CharacterData } from '@applejack/characters';
import { Refusal, defineTable, type RowOf } from '@applejack/core';
import { MINT, ReasonLabels, bankAccount } from '@applejack/economy';
import { PaydayEntries } from '@applejack/jobs';
import { z } from 'zod';
import { MoveOut, RentRoom, RentingRoom, RoomRented, RoomVacated } from './contract.ts';
import type { Deps } from './deps.ts';
import { Evicted, HasRoom, NoRoom, Reason, Rented } from './messages.ts';
import { closeRoom, openRoom } from './rooms.ts';

const RENT = 'apartments.payday-rent';

/** By tenant. */
export const Tenancies = defineTable({
  name: 'apartments.tenancies',
  row: z.object({ id: z.string() }),
});

export const Guests = defineTable({
  name: 'apartments.guest-list',
  row: z.object({ id: z.string(), tenantId: z.string(), guestId: z.string() }),
  indexes: { tenant: ({ tenantId }) => tenantId, guest: ({ guestId }) => guestId },
});

export const guestRow = (tenantId: string, guestId: string): RowOf<typeof Guests> => ({
  id: `${tenantId} ${guestId}`,
  tenantId,
  guestId,
});

export function pricesFor(
  { economy, settings }: Deps,
  characterId: string,
): { price: number; rent: number } {
  return {
    price: economy.priceOf({ characterId, reason: RentRoom.name, listPrice: settings.moveInPrice }),
    rent: economy.priceOf({ characterId, reason: RENT, listPrice: settings.rent }),
  };
}

export function requireTenant({ store }: Deps, characterId: string): void {
  if (!store.open(Tenancies).get(characterId)) throw new Refusal(NoRoom());
}

function vacate(deps: Deps, characterId: string, reason: string, isDeleted = false): void {
  const { events, store } = deps;
  const guests = store.open(Guests);
  if (!store.open(Tenancies).delete(characterId)) return;
  for (const { id } of guests.find('tenant', characterId)) guests.delete(id);
  closeRoom(deps, characterId, { reason, isDeleted });
  events.publish(RoomVacated, { characterId, reason });
}

/** Rooms never run out, so one who is away pays nothing. */
export function serveTenancies(deps: Deps): void {
  const { commands, economy, events, notices, registries, settings, store, world } = deps;
  const tenancies = store.open(Tenancies);

  commands.handle(RentRoom, ({ actor: { characterId } }) => {
    world.requireAt(characterId, settings.place);
    if (tenancies.get(characterId)) throw new Refusal(HasRoom());
    events.propose(RentingRoom, { characterId });
    const { price } = pricesFor(deps, characterId);
    if (price) economy.charge(characterId, price, RentRoom.name);
    tenancies.put({ id: characterId });
    openRoom(deps, characterId);
    events.publish(RoomRented, { characterId });
    notices.toast({ characterId }, Rented(), 'success');
  });

  commands.handle(MoveOut, ({ actor: { characterId } }) => {
    requireTenant(deps, characterId);
    vacate(deps, characterId, MoveOut.name);
  });

  for (const reason of [RentRoom.name, RENT])
    registries.open(ReasonLabels).add({ reason, label: Reason() });
  registries.open(PaydayEntries).add((characterId) => {
    if (!tenancies.get(characterId)) return;
    const { rent } = pricesFor(deps, characterId);
    const fromCash = Math.min(rent, economy.cashOf(characterId));
    const fromSavings = rent - fromCash;
    if (fromSavings > economy.balanceOf(bankAccount(characterId))) {
      vacate(deps, characterId, 'apartments.unpaid-rent');
      notices.toast({ characterId }, Evicted(), 'warning');
      return;
    }
    if (fromCash) economy.charge(characterId, fromCash, RENT);
    if (fromSavings) economy.transfer(bankAccount(characterId), MINT, fromSavings, RENT);
  });
}

export function tenantData(deps: Deps): CharacterData {
  const [tenancies, guests] = [deps.store.open(Tenancies), deps.store.open(Guests)];
  return {
    owner: 'apartments',
    // The room and its chest wait for their tenant.
    luggage: 'stays',
    characterIds: () => [
      ...tenancies.all().map(({ id }) => id),
      ...guests.keys('guest').map(String),
    ],
    deleted(characterId): void {
      vacate(deps, characterId, 'characters.deleted', true);
      for (const { id } of guests.find('guest', characterId)) guests.delete(id);
    },
  };
}
