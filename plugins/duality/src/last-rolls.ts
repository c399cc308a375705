import { Rolled, SessionEnded } from '@applejack/campaigns';
import type { Block } from '@applejack/core';
import { DUALITY } from './contract.ts';
import type { Deps } from './deps.ts';
import { LastRoll } from './messages.ts';

/** Gives the line that shows a campaign's latest roll. It is not stored: the session's log has every roll. */
export function followRolls({ events, views }: Deps): (campaignId: string) => Block[] {
  const latest = new Map<string, Block>();
  const signal = views.signal();

  events.subscribe(Rolled, ({ campaignId, system, characterName: name, summary }) => {
    if (system !== DUALITY) return;
    latest.set(campaignId, { type: 'text', style: 'note', text: LastRoll({ name, summary }) });
    signal.changed(campaignId);
  });
  events.subscribe(SessionEnded, ({ campaignId }) => latest.delete(campaignId));

  return (campaignId) => {
    signal.read(campaignId);
    const line = latest.get(campaignId);
    return line ? [line] : [];
  };
}
