import { z } from 'zod';
import type { Frozen } from '../values/json.ts';
import type { Text } from '../values/phrases.ts';
import type { Release } from '../values/release.ts';
import { ShownBlocks, type Block } from './blocks.ts';
import type { Call, NoInput } from './commands.ts';
import { defineNotice, type Audience } from './notices.ts';
import type { ActorRule, Permission } from './permissions.ts';
import { defineService } from './services.ts';
import { defineView } from './views.ts';

const Display = z.enum(['always', 'on-demand']);

/** A piece of interface that is only data, so that any client can draw it. */
export interface PanelDefinition<A extends ActorRule = ActorRule> {
  readonly name: string;
  readonly title: Text;
  readonly display: z.output<typeof Display>;
  readonly permission?: Permission;
  readonly actor: A;
}

type Defaulted = 'display' | 'actor';

/** By default a panel is always shown, to those with a selected character. */
export function definePanel<A extends ActorRule = 'character'>(
  definition: Omit<PanelDefinition, Defaulted> & Partial<Pick<PanelDefinition<A>, Defaulted>>,
): PanelDefinition<NoInfer<A>>;
export function definePanel(
  definition: Omit<PanelDefinition, Defaulted> & Partial<PanelDefinition>,
): PanelDefinition {
  const { display = 'always', actor = 'character' } = definition;
  return Object.freeze({ ...definition, display, actor });
}

/** Where a module adds panels. */
export interface Hud {
  /** `draw` works as a view does. It returns null to hide the panel from this viewer. */
  register<A extends ActorRule>(
    panel: PanelDefinition<A>,
    draw: (call: Pick<Call<typeof NoInput, A>, 'actor'>) => readonly Block[] | null,
  ): Release;
  /** Asks clients to open an on-demand panel. */
  open(to: Audience, panel: PanelDefinition): void;
}
export const Hud = defineService<Hud>('Hud');

const ShownPanel = z.object({
  name: z.string(),
  title: z.string(),
  display: Display,
  blocks: ShownBlocks,
});
/** A panel as a client receives it. */
export type ShownPanel = Frozen<z.output<typeof ShownPanel>>;

export const PanelsView = defineView({
  name: 'core.panels',
  description: 'Your panels. An on-demand one has no blocks here: read core.panel for those',
  actor: 'any',
  output: z.object({ panels: z.array(ShownPanel) }),
});

export const PanelView = defineView({
  name: 'core.panel',
  description: 'One panel, with its blocks',
  actor: 'any',
  input: z.object({ name: z.string().max(200) }),
  output: ShownPanel,
});

/** Asks a client to open an on-demand panel. */
export const PanelOpened = defineNotice('core.panel-opened', z.object({ name: z.string() }));
