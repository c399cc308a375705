import { SpeechCommands } from '@applejack/characters';
import { Refusal } from '@applejack/core';
import { InstanceKinds } from '@applejack/world';
import {
  EnterRoom,
  EnteringRoom,
  InviteGuest,
  LeaveRoom,
  RoomEntered,
  UninviteGuest,
} from './contract.ts';
import type { Deps } from './deps.ts';
import { Invited, NoHiding, NotInvited, OwnGuest, TooManyGuests } from './messages.ts';
import { DOOR, ROOM, openRoom, roomOf } from './rooms.ts';
import { Guests, guestRow, requireTenant } from './tenancies.ts';

/** Who may go up, and the way up and down. */
export function serveVisits(deps: Deps): void {
  const { characters, commands, events, notices, registries, settings, store, world } = deps;
  const guests = store.open(Guests);

  function goDown(characterId: string): void {
    // The lobby may have gone from the map since the room was opened.
    const exit = world.place(settings.place)
      ? world.spotAt(settings.place)
      : world.spawnFor(characterId);
    world.teleport(characterId, exit);
  }

  registries.open(InstanceKinds).add({ name: ROOM, map: ROOM });
  registries.open(SpeechCommands).add(InviteGuest);

  commands.handle(EnterRoom, ({ actor: { characterId }, input: { tenantId = characterId } }) => {
    world.requireAt(characterId, settings.place);
    if (tenantId === characterId) requireTenant(deps, characterId);
    else if (!guests.get(guestRow(tenantId, characterId).id)) throw new Refusal(NotInvited());
    // Nobody could follow, so a room would be a way out of any fight or chase.
    if (deps.presence.whyStay(characterId)) throw new Refusal(NoHiding());
    events.propose(EnteringRoom, { characterId, tenantId });
    world.teleport(characterId, { ...openRoom(deps, tenantId), heading: 0 });
    events.publish(RoomEntered, { characterId, tenantId });
  });

  commands.handle(LeaveRoom, ({ actor: { characterId } }) => {
    world.requireAt(characterId, DOOR);
    goDown(characterId);
  });

  commands.handle(InviteGuest, ({ actor: { characterId }, input: { to } }) => {
    requireTenant(deps, characterId);
    if (characters.require(to).id === characterId) throw new Refusal(OwnGuest());
    const row = guestRow(characterId, to);
    if (guests.get(row.id) || deps.blocks.isBlocked(characterId, to)) return;
    if (guests.count('tenant', characterId) >= settings.maxGuests)
      throw new Refusal(TooManyGuests({ max: settings.maxGuests }));
    guests.put(row);
    notices.toast({ characterId: to }, Invited({ name: characters.require(characterId).name }));
  });

  commands.handle(UninviteGuest, ({ actor: { characterId }, input: { to } }) => {
    const wasGuest = guests.delete(guestRow(characterId, to).id);
    if (wasGuest && world.positionOf(to).instance === roomOf(characterId)) goDown(to);
  });
}
