import { z } from 'zod';
import { JsonObject, type Frozen } from '../values/json.ts';
import type { Text } from '../values/phrases.ts';
import type { Release } from '../values/release.ts';
import { Shown } from './block-schemas.ts';
import type { Block, PanelRow } from './blocks.ts';
import { NoInput, type Call } from './commands.ts';
import { defineNotice, type Audience } from './notices.ts';
import type { ActorRule, Permission } from './permissions.ts';
import { defineQuery } from './queries.ts';
import { defineService } from './services.ts';
import { defineView } from './views.ts';

export const Display = z.enum(['always', 'on-demand', 'window']);
export const Area = z.enum(['name', 'status', 'prompts', 'aside', 'options']);
export const Size = z.enum(['narrow', 'wide']);

/** A piece of interface that is only data, so that any client can draw it. */
export interface PanelDefinition<A extends ActorRule = ActorRule, I extends z.ZodType = z.ZodType> {
  readonly name: string;
  readonly title: Text;
  /** `on-demand` has a button of its own. A `window` has none: a tool or an action opens it. */
  readonly display: z.output<typeof Display>;
  /**
   * Where a panel that is always shown goes: beside the character's `name`, in the `status` lines
   * under it, with the `prompts`, `aside` by the map, or in the `options`. By default it has a card.
   */
  readonly area?: z.output<typeof Area>;
  /** Among others in its area, the lowest comes first. The default is 100. */
  readonly order?: number;
  readonly size?: z.output<typeof Size>;
  /** What it is opened with, and all that the player has chosen in it, such as a tab. */
  readonly input: I;
  readonly permission?: Permission;
  readonly actor: A;
}

type Defaulted = 'display' | 'actor' | 'input';

/** By default a panel is always shown, to those with a selected character. */
export function definePanel<
  A extends ActorRule = 'character',
  I extends z.ZodType = typeof NoInput,
>(
  definition: Omit<PanelDefinition, Defaulted> & Partial<Pick<PanelDefinition<A, I>, Defaulted>>,
): PanelDefinition<NoInfer<A>, NoInfer<I>>;
export function definePanel(
  definition: Omit<PanelDefinition, Defaulted> & Partial<PanelDefinition>,
): PanelDefinition {
  const { display = 'always', actor = 'character', input = NoInput } = definition;
  return Object.freeze({ ...definition, display, actor, input });
}

/** What a panel shows one viewer: its blocks, perhaps under a title of their own, or null to hide it. */
export type Drawing =
  readonly Block[] | { readonly title: Text; readonly blocks: readonly Block[] } | null;

/** A toolbar button that opens and closes a panel, and is labelled with its title. */
export interface ToolDefinition<A extends ActorRule = ActorRule> {
  /** The name of a picture in `public/`. */
  readonly icon: string;
  /** A capital letter, but not one that walks or acts: W, A, S, D, E or T. The first tool to ask has it. */
  readonly key?: string;
  /** The lowest comes first. The default is 100. */
  readonly order?: number;
  /** How many things wait there for the viewer, or null to hide the tool. It works as a view does. */
  readonly count?: (call: Pick<Call<typeof NoInput, A>, 'actor'>) => number | null;
}

/** Where a module adds panels and tools. */
export interface Hud {
  /** `draw` works as a view does. A `Refusal` that it throws is shown in the panel's place. */
  register<A extends ActorRule, I extends z.ZodType>(
    panel: PanelDefinition<A, I>,
    draw: (call: Call<I, A>) => Drawing,
  ): Release;
  addTool<A extends ActorRule>(panel: PanelDefinition<A>, tool: ToolDefinition<A>): Release;
  /**
   * Gives the rows of the panel's `history` block, a page at a time. `read` works as a query does, and
   * checks for itself who may read. `before` is the `next` of the page before.
   */
  addHistory<A extends ActorRule, I extends z.ZodType>(
    panel: PanelDefinition<A, I>,
    read: (
      call: Call<I, A> & { readonly before: string | undefined },
    ) => Promise<{ readonly rows: readonly PanelRow[]; readonly next: string | null }>,
  ): Release;
  /** Asks clients to open a panel. */
  open(to: Audience, panel: PanelDefinition, input?: JsonObject): void;
  /** Every panel that is registered, for content that names one. */
  list(): PanelDefinition[];
}
export const Hud = defineService<Hud>('Hud');

const ShownPanel = z.object({
  name: z.string(),
  title: z.string(),
  display: Display,
  area: Area.optional(),
  size: Size.optional(),
  blocks: Shown.blocks,
});
/** A panel as a client receives it. */
export type ShownPanel = Frozen<z.output<typeof ShownPanel>>;

const Opening = z.object({ name: z.string().max(200), input: JsonObject.optional() });

export const PanelsView = defineView({
  name: 'core.panels',
  description:
    'Your panels in order, but for windows. An on-demand one has no blocks here: read core.panel for those',
  actor: 'any',
  output: z.object({ panels: z.array(ShownPanel) }),
});

export const PanelView = defineView({
  name: 'core.panel',
  description: 'One panel, with its blocks',
  actor: 'any',
  input: Opening,
  output: ShownPanel,
});

/** For a client that draws a `history` block. */
export const PanelHistoryQuery = defineQuery({
  name: 'core.panel-history',
  description: "A page of the rows of a panel's history block, newest first",
  actor: 'any',
  input: Opening.extend({ before: z.string().max(200).optional() }),
  output: z.object({ rows: Shown.rows, next: z.string().nullable() }),
});

/** For a client that draws a toolbar. */
export const ToolsView = defineView({
  name: 'core.tools',
  description: 'Your toolbar in order: the panel that each button opens, and its key',
  actor: 'any',
  output: z.object({
    tools: z.array(
      z.object({
        panel: z.string(),
        label: z.string(),
        icon: z.string().optional(),
        key: z.string().optional(),
        order: z.number(),
        count: z.number(),
      }),
    ),
  }),
});

/** Asks a client to open a panel. */
export const PanelOpened = defineNotice('core.panel-opened', Opening);
