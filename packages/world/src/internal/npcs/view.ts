import { freezeDeeply } from '@applejack/core';
import { NpcsView, ShownNpc } from '../../contract.ts';
import type { Deps } from '../deps.ts';
import { byKindAndId } from '../space/order.ts';
import type { Point } from '../space/points.ts';
import type { NpcStore } from './npcs.ts';
import type { PlacedNpc } from './placing.ts';

const MAX_NPCS = 64;
const MAX_LOCALES = 32;

/** `roughly` gives a viewer's position without making the view run on each step. */
export function showNpcs(
  { messages, settings, views }: Deps,
  store: NpcStore,
  roughly: (characterId: string) => Point | undefined,
): void {
  /** What each NPC was last shown as, by locale. It is kept for as long as the NPC stays the same. */
  const cache = new WeakMap<PlacedNpc, Map<string | undefined, ShownNpc>>();

  function show(npc: PlacedNpc, locale: string | undefined): ShownNpc {
    const { kind, id, look, isPrivate } = npc;
    const { x, y, z, heading, walk } = store.motionOf(npc);
    const name = messages.format(npc.name, locale);
    const caption = npc.caption === undefined ? undefined : messages.format(npc.caption, locale);
    const byLocale = cache.get(npc) ?? new Map<string | undefined, ShownNpc>();
    const last = byLocale.get(locale);
    const isSame = last?.walk?.resumesAtMs === walk?.resumesAtMs && last?.caption === caption;
    if (last?.name === name && isSame) return last;
    const fields = { kind, id, name, caption, look, x, y, z, heading, isPrivate, walk };
    const shown = freezeDeeply(ShownNpc.parse(fields));
    if (byLocale.size === MAX_LOCALES) byLocale.clear();
    cache.set(npc, byLocale.set(locale, shown));
    return shown;
  }

  views.provide(NpcsView, ({ actor: { characterId, locale } }) => {
    const from = roughly(characterId);
    const nearest = from ? store.around(characterId, from, settings.sightMetres) : [];
    const npcs = nearest.slice(0, MAX_NPCS).map((npc) => show(npc, locale));
    return { npcs: npcs.sort(byKindAndId) };
  });
}
