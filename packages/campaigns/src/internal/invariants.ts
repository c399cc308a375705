import { Invariants } from '@applejack/core';
import type { Deps } from './deps.ts';
import { CampaignRows, MemberRows } from './tables.ts';

export function addInvariants({ registries, store }: Deps): void {
  const invariants = registries.open(Invariants);
  const campaigns = store.open(CampaignRows);
  const members = store.open(MemberRows);

  invariants.add({
    name: 'campaigns.members',
    *checkState() {
      for (const { id, campaignId } of members.all()) {
        if (!campaigns.get(campaignId)) yield `the member ${id} has no campaign`;
      }
    },
  });
}
