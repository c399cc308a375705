import { defineCancellableEvent, defineCommand, defineEvent } from '@applejack/core';
import { z } from 'zod';

const CharacterId = z.string().min(1).max(100);
const Tenant = z.object({ characterId: CharacterId });
const Visit = Tenant.extend({ tenantId: CharacterId });
const Guest = z.object({ to: CharacterId });

/** A character is about to take a room. */
export const RentingRoom = defineCancellableEvent('apartments.renting', Tenant);
/** A character took a room. */
export const RoomRented = defineEvent('apartments.rented', Tenant);
/** A tenant gave a room up, or lost it. */
export const RoomVacated = defineEvent('apartments.vacated', Tenant.extend({ reason: z.string() }));
/** A character is about to go up to its own room, or to another's. */
export const EnteringRoom = defineCancellableEvent('apartments.entering', Visit);
/** A character went up to a room. */
export const RoomEntered = defineEvent('apartments.entered', Visit);

/** It is done in the lobby. */
export const RentRoom = defineCommand({ name: 'apartments.rent', description: 'Rent a room' });
/** What is in the chest goes to the tenant. */
export const MoveOut = defineCommand({
  name: 'apartments.move-out',
  description: 'Give up your room',
});
/** Without `tenantId`, the room is the character's own. */
export const EnterRoom = defineCommand({
  name: 'apartments.enter',
  description: 'Go up to a room',
  input: z.object({ tenantId: CharacterId.optional() }),
});
/** It is done at the room's door. */
export const LeaveRoom = defineCommand({
  name: 'apartments.leave',
  description: 'Go down to the lobby',
  tolerates: ['restrained'],
});
/** A guest can come up at any time, but cannot open the chest. */
export const InviteGuest = defineCommand({
  name: 'apartments.invite',
  description: 'Let someone visit your room',
  input: Guest,
});
/** A guest who is in the room is put in the lobby. */
export const UninviteGuest = defineCommand({
  name: 'apartments.uninvite',
  description: 'Stop someone from visiting your room',
  tolerates: 'all',
  input: Guest,
});
/** A timed action at the bed, which gives health. */
export const Rest = defineCommand({ name: 'apartments.rest', description: 'Rest on the bed' });
