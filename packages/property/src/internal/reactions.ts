import { CharacterDeleted, type CharacterData } from '@applejack/characters';
import { ReasonLabels } from '@applejack/economy';
import { Barriers } from '@applejack/world';
import { PropertyLost } from '../contract.ts';
import type { Deps } from './deps.ts';
import { UntoldLosses } from './losses.ts';
import { PurchaseReason, SaleReason } from './messages.ts';
import { createOwnership } from './ownership.ts';
import { PURCHASE, SALE } from './prices.ts';
import { propertyOf } from './register.ts';
import { createStashes } from './stashes.ts';
import { Deeds, Keys, type Deed } from './tables.ts';

/** Closes locked doors, and keeps stashes in their homes. */
export function followTown(deps: Deps): void {
  const { clock, properties, registries, store, views, world } = deps;
  const deeds = store.open(Deeds);

  const stashes = createStashes(deps);

  registries.open(Barriers).add(({ id }) => properties.get(id)?.isLocked === true);
  registries.open(ReasonLabels).add({ reason: PURCHASE, label: PurchaseReason() });
  registries.open(ReasonLabels).add({ reason: SALE, label: SaleReason() });

  function refit(deed: Deed): void {
    const place = propertyOf(properties, deed)?.place;
    if (deed.stashKey && place !== undefined) stashes.refit(deed.stashKey, place);
  }

  const map = views.follow(
    () => world.places(),
    () => deeds.all().forEach(refit),
  );
  clock.afterStart(() => map.start('places'));
}

export function ownerData(deps: Deps): CharacterData {
  const { events, store } = deps;
  const deeds = store.open(Deeds);
  const keys = store.open(Keys);
  const untold = store.open(UntoldLosses);
  const ownership = createOwnership(deps);
  const stashes = createStashes(deps);
  return {
    owner: 'property',
    // Homes, their stashes and their keys wait for their owner.
    luggage: 'stays',
    characterIds: () =>
      [...deeds.keys('owner'), ...keys.keys('character'), ...untold.all().map(({ id }) => id)].map(
        String,
      ),
    deleted(characterId): void {
      const reason = CharacterDeleted.name;
      untold.delete(characterId);
      for (const { id } of keys.find('character', characterId)) keys.delete(id);
      for (const deed of deeds.find('owner', characterId)) {
        stashes.destroyContents(deed, reason);
        ownership.erase(deed);
        events.publish(PropertyLost, { propertyId: deed.id, characterId, reason });
      }
    },
  };
}
