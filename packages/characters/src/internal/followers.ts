import {
  CoreServices,
  defineRegistry,
  defineService,
  defineTable,
  type ServiceResolver,
} from '@applejack/core';
import { z } from 'zod';
import { CharacterCreated, CharacterDeleted, CharacterLeft } from '../contract.ts';

/** The ids of the modules and plugins that are following characters right now. */
export const Following = defineRegistry<string>('characters.following');

/** Knows who has missed nothing, so that an ordinary start need not look at every character. */
export interface Followers {
  isCurrent(owner: string): boolean;
  markCurrent(owner: string): void;
}
export const Followers = defineService<Followers>('CharacterFollowers');

const Current = defineTable({ name: 'characters.followers', row: z.object({ id: z.string() }) });

export function createFollowers(services: ServiceResolver): Followers {
  const { events, registries, store } = services.resolve(CoreServices);
  const current = store.open(Current);
  const following = registries.open(Following);

  function forgetAbsent(): void {
    for (const { id } of current.all()) if (!following.all().includes(id)) current.delete(id);
  }
  for (const event of [CharacterCreated, CharacterLeft, CharacterDeleted])
    events.subscribe(event, forgetAbsent, { delivery: 'atomic' });

  return {
    isCurrent: (owner) => current.get(owner) !== undefined,
    markCurrent: (id) => void store.transact('characters.caught-up', () => current.put({ id })),
  };
}
