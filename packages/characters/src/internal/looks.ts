import { Look } from '../contracts/looks.ts';
import { LookLayers, type Looks } from '../looks.ts';
import type { Deps } from './deps.ts';

const Changes = Look.partial();
/** Above any other condition: one who is down and cuffed is seen lying. */
const DOWNED_ORDER = 500;

export function createLooks({ appearances, registries, views }: Deps): Looks {
  const layers = registries.open(LookLayers);
  return {
    of: views.memo((characterId) => {
      const look: Look = { ...appearances.of(characterId) };
      const laid: { order: number; changes: Partial<Look> }[] = [];
      // A layer that throws, or gives what no client could draw, is left out and its owner is blamed.
      layers.forEachIsolated((layer) => {
        const changes = layer.of(characterId);
        if (changes) laid.push({ order: layer.order, changes: Changes.parse(changes) });
      });
      for (const { changes } of laid.sort((a, b) => a.order - b.order))
        for (const [part, value] of Object.entries<string | undefined>(changes))
          if (value !== undefined) Object.assign(look, { [part]: value });
      return look;
    }),
  };
}

export function layDownTheDowned({ conditions, registries }: Deps): void {
  registries.open(LookLayers).add({
    order: DOWNED_ORDER,
    of: (characterId) => (conditions.has(characterId, 'downed') ? { pose: 'lying' } : undefined),
  });
}
