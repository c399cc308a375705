import { Characters } from '@applejack/characters';
import { Invariants, Registries, Store, type ServiceResolver } from '@applejack/core';
import { CampaignRows, MemberRows } from './tables.ts';

export function addInvariants(services: ServiceResolver): void {
  const characters = services.getRequiredService(Characters);
  const invariants = services.getRequiredService(Registries).open(Invariants);
  const campaigns = services.getRequiredService(Store).open(CampaignRows);
  const members = services.getRequiredService(Store).open(MemberRows);

  invariants.add({
    name: 'campaigns.no-orphans',
    *checkState() {
      for (const { id, campaignId, characterId } of members.all()) {
        if (!characters.get(characterId)) yield `the member ${id} has no character`;
        if (!campaigns.get(campaignId)) yield `the member ${id} has no campaign`;
      }
    },
  });
}
