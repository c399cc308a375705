import { definePanel, type Block } from '@applejack/core';
import { Interactions, type Action } from '@applejack/world';
import { EnterRoom, InviteGuest, LeaveRoom, MoveOut, RentRoom, UninviteGuest } from './contract.ts';
import type { Deps } from './deps.ts';
import * as Say from './messages.ts';
import { DOOR } from './rooms.ts';
import { Guests, Tenancies, pricesFor } from './tenancies.ts';

/** Anyone can send invitations, so only this many are offered. */
const MAX_HOSTS = 8;
const Desk = definePanel({
  name: 'apartments.desk',
  title: Say.Title(),
  display: 'window',
  size: 'narrow',
});

export function showDesk(deps: Deps): void {
  const { characters, directions, economy, hud, presence, registries, settings, store } = deps;
  const [tenancies, guests] = [store.open(Tenancies), store.open(Guests)];
  const nameOf = (characterId: string): string => characters.get(characterId)?.name ?? '';

  function offer(characterId: string): Block[] {
    const terms = pricesFor(deps, characterId);
    const unavailable =
      directions.whyNot(characterId, settings.place) ??
      economy.whyNotCharge(characterId, terms.price);
    return [
      { type: 'text', text: Say.Offer(terms) },
      { type: 'button', label: Say.RentLabel(terms), command: RentRoom.name, unavailable },
    ];
  }

  function tenancy(characterId: string): Block[] {
    const unavailable = directions.whyNot(characterId, settings.place);
    const rows = guests.find('tenant', characterId).map(({ guestId: to }) => ({
      id: to,
      characterId: to,
      title: nameOf(to),
      actions: [{ label: Say.UninviteLabel(), command: UninviteGuest.name, input: { to } }],
    }));
    return [
      { type: 'text', text: Say.Terms(pricesFor(deps, characterId)) },
      {
        type: 'actions',
        actions: [
          { label: Say.EnterLabel(), command: EnterRoom.name, unavailable, after: 'close' },
          {
            label: Say.MoveOutLabel(),
            command: MoveOut.name,
            ask: Say.MoveOutQuestion(),
            isQuiet: true,
          },
        ],
      },
      {
        type: 'section',
        title: Say.Guests(),
        blocks: [
          { type: 'rows', rows, empty: Say.NoGuests() },
          {
            type: 'form',
            label: Say.InviteLabel(),
            command: InviteGuest.name,
            fields: [{ name: 'to', label: Say.GuestField(), kind: 'character', isRequired: true }],
          },
        ],
      },
    ];
  }

  hud.register(Desk, ({ actor: { characterId } }) =>
    tenancies.get(characterId)
      ? tenancy(characterId)
      : [...directions.note(characterId, settings.place), ...offer(characterId)],
  );

  function inLobby(characterId: string): Action[] {
    const isHome = ({ tenantId }: { tenantId: string }): number =>
      Number(presence.isOnline(tenantId));
    const visits = guests
      .find('guest', characterId)
      .sort((a, b) => isHome(b) - isHome(a))
      .slice(0, MAX_HOSTS)
      .map(({ tenantId }) => ({
        label: Say.VisitLabel({ name: nameOf(tenantId) }),
        command: EnterRoom,
        input: { tenantId },
      }));
    return tenancies.get(characterId)
      ? [
          { label: Say.EnterLabel(), command: EnterRoom },
          ...visits,
          { label: Say.ManageLabel(), panel: Desk },
        ]
      : [...visits, { label: Say.RentLabel(pricesFor(deps, characterId)), panel: Desk }];
  }

  registries.open(Interactions).add({
    place(characterId, { name }): Action[] {
      if (name === settings.place) return inLobby(characterId);
      if (name !== DOOR) return [];
      const leave = { label: Say.LeaveLabel(), command: LeaveRoom };
      return tenancies.get(characterId)
        ? [leave, { label: Say.ManageLabel(), panel: Desk }]
        : [leave];
    },
  });
}
