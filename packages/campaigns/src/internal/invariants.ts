import { Invariants } from '@applejack/core';
import type { Deps } from './deps.ts';
import { CampaignRows, MemberRows } from './tables.ts';

export function addInvariants({ characters, registries, store }: Deps): void {
  const invariants = registries.open(Invariants);
  const campaigns = store.open(CampaignRows);
  const members = store.open(MemberRows);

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
