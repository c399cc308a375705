import { Add, CountView } from '../contract.ts';
import type { Deps } from './deps.ts';

export function serveStaff({ commands, counts, views }: Deps): void {
  commands.handle(Add, ({ actor }) => {
    counts.add(actor.characterId);
  });

  views.provide(CountView, ({ actor }) => ({ count: counts.countOf(actor.characterId) }));
}
