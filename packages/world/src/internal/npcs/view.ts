import { NpcsView, type ShownNpc } from '../../contract.ts';
import type { Deps } from '../deps.ts';
import type { Point } from '../space/points.ts';
import type { NpcStore } from './npcs.ts';

const MAX_NPCS = 64;

/** `roughly` gives a viewer's position without making the view run on each step. */
export function showNpcs(
  { messages, settings, views }: Deps,
  store: NpcStore,
  roughly: (characterId: string) => Point | undefined,
): void {
  views.provide(NpcsView, ({ actor: { characterId, locale } }) => {
    const from = roughly(characterId);
    const nearest = from ? store.around(characterId, from, settings.sightMetres) : [];
    const npcs = nearest.slice(0, MAX_NPCS).map((npc): ShownNpc => {
      const { kind, id, look, isPrivate } = npc;
      const { x, y, z, heading, walk } = store.motionOf(npc);
      const name = messages.format(npc.name, locale);
      const caption = npc.caption === undefined ? undefined : messages.format(npc.caption, locale);
      return { kind, id, name, caption, look, x, y, z, heading, isPrivate, walk };
    });
    return { npcs: npcs.sort((a, b) => (`${a.kind} ${a.id}` < `${b.kind} ${b.id}` ? -1 : 1)) };
  });
}
