import { definePanel, type Block } from '@applejack/core';
import { ZoneEntered, ZoneLeft } from '@applejack/world';
import type { Deps } from './deps.ts';
import { medicsFor } from './medics.ts';
import * as Say from './messages.ts';
import type { Safety } from './safety.ts';

const StatusPanel = definePanel({
  name: 'combat.status',
  title: Say.StatusTitle(),
  area: 'status',
  order: 31,
});

/** Tells each player whether they can be attacked, and the downed whether help is coming. */
export function showStatus(deps: Deps, safety: Safety): void {
  const { clock, conditions, events, hud, presence, views } = deps;
  // Kept from crossings, since a panel that read a position would run at every step.
  const sheltered = new Set<string>();
  const crossings = views.signal();

  function follow({ characterId }: { characterId: string }): void {
    if (presence.isOnline(characterId) && safety.isInSafeZone(characterId))
      sheltered.add(characterId);
    else sheltered.delete(characterId);
    crossings.changed(characterId);
  }
  events.subscribe(ZoneEntered, follow);
  events.subscribe(ZoneLeft, follow);
  clock.afterStart(() => {
    for (const characterId of presence.onlineIds()) follow({ characterId });
  });

  hud.register(StatusPanel, ({ actor: { characterId } }): Block[] | null => {
    if (conditions.has(characterId, 'downed'))
      return [
        {
          type: 'text',
          style: 'hint',
          text: medicsFor(deps, characterId).length ? Say.MedicCalled() : Say.NoMedic(),
        },
      ];
    const protectedUntilMs = safety.protection.endsAtMs(characterId);
    if (protectedUntilMs !== undefined)
      return [
        { type: 'text', style: 'hint', text: Say.ProtectedStatus(), untilMs: protectedUntilMs },
      ];
    const untilMs = safety.hostility.endsAtMs(characterId);
    if (untilMs !== undefined)
      return [{ type: 'text', style: 'alarm', text: Say.HostileStatus(), untilMs }];
    crossings.read(characterId);
    return sheltered.has(characterId)
      ? [{ type: 'text', style: 'hint', text: Say.SafeStatus() }]
      : null;
  });
}
