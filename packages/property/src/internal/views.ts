import type { CharacterActor, Frozen } from '@applejack/core';
import { JobGroupKind, JobKind } from '@applejack/jobs';
import { doorLabel, pointOf } from '@applejack/world';
import type { z } from 'zod';
import { DoorView, OwnedPropertyView, type Keyholder } from '../contract.ts';
import type { Property } from '../services.ts';
import type { Deps } from './deps.ts';
import { createNames } from './names.ts';
import { createOwnership } from './ownership.ts';
import { createPrices } from './prices.ts';

const MAX_NEIGHBOURS = 12;

export type ShownDoor = Frozen<z.input<typeof DoorView.output>>;

/** What the views answer, for the panels to draw. */
export interface Readers {
  door(actor: CharacterActor, doorId: string): ShownDoor;
  owned(actor: CharacterActor): Frozen<z.input<typeof OwnedPropertyView.output>>;
}

export function showProperties(deps: Deps): Readers {
  const { content, messages, properties, settings, views, world } = deps;
  const groups = content.open(JobGroupKind);
  const jobs = content.open(JobKind);
  const names = createNames(deps);
  const { whyNotBuy } = createOwnership(deps);
  const { priceOf, refundOf, taxOf } = createPrices(deps);

  const pricesFor = (
    characterId: string,
    property?: Property,
  ): Record<'price' | 'refund' | 'tax', number> => ({
    price: priceOf(characterId, property),
    refund: refundOf(characterId, property),
    tax: taxOf(characterId, property),
  });

  function candidatesFor(characterId: string, keyholders: readonly Keyholder[]): Keyholder[] {
    return [
      ...world
        .charactersInReach(characterId)
        .slice(0, MAX_NEIGHBOURS)
        .map((id) => ({ kind: 'character' as const, id })),
      ...groups.all().map(({ id }) => ({ kind: 'group' as const, id })),
      ...jobs.all().map(({ id }) => ({ kind: 'job' as const, id })),
    ].filter(({ kind, id }) => !keyholders.some((held) => held.kind === kind && held.id === id));
  }

  const readDoor: Readers['door'] = ({ characterId, locale }, doorId) => {
    const property = properties.require(doorId);
    const door = world.door(doorId) ?? property.doors[0];
    const isOwn = property.ownerId === characterId;
    if (!isOwn) world.requireReachOf(characterId, door);
    const isInReach = world.canReach(characterId, door);
    const ownerName = names.ofOwner(property);
    const reason = whyNotBuy(characterId, property);
    const keyholders = isOwn ? properties.keyholdersOf(doorId) : [];
    const named = (keyholder: Keyholder): Keyholder & { name: string } => ({
      ...keyholder,
      name: messages.format(names.ofKeyholder(keyholder) ?? keyholder.id, locale),
    });
    return {
      doorId,
      label: messages.format(doorLabel(door), locale),
      doorIds: property.doors.map(({ id }) => id),
      ...pricesFor(characterId, property),
      ownerName: ownerName === undefined ? null : messages.format(ownerName, locale),
      isOwn,
      isForSale: property.isForSale,
      isInReach,
      isLocked: isInReach ? property.isLocked : null,
      hasAccess: properties.hasAccess(characterId, doorId),
      whyNotBuy: reason ? { code: reason.key, message: messages.format(reason, locale) } : null,
      keyholders: keyholders.map(named),
      candidates: isOwn ? candidatesFor(characterId, keyholders).map(named) : [],
    };
  };

  const readOwned: Readers['owned'] = ({ characterId, locale }) => ({
    ...pricesFor(characterId),
    limit: settings.maxOwned,
    properties: properties.ownedBy(characterId).map(({ doors: [door] }) => ({
      doorId: door.id,
      label: messages.format(doorLabel(door), locale),
      ...pointOf(door),
    })),
  });

  views.provide(DoorView, ({ actor, input }) => readDoor(actor, input.doorId));
  views.provide(OwnedPropertyView, ({ actor }) => readOwned(actor));
  return { door: readDoor, owned: readOwned };
}
