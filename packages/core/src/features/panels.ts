import { z } from 'zod';
import { blockTranslator } from '../api/block-schemas.ts';
import type { ShownBlock, ShownRow } from '../api/blocks.ts';
import type { Call } from '../api/commands.ts';
import type { Messages } from '../api/messages.ts';
import {
  PanelHistoryQuery,
  PanelOpened,
  PanelView,
  PanelsView,
  ToolsView,
  type Drawing,
  type Hud,
  type PanelDefinition,
  type ShownPanel,
  type ToolDefinition,
} from '../api/panels.ts';
import type { Queries } from '../api/queries.ts';
import type { Signal, Views } from '../api/views.ts';
import type { Access } from '../requests/access.ts';
import { parseReadInput } from '../requests/input.ts';
import type { Attribution } from '../runtime/attribution.ts';
import { Claims, type Claim } from '../runtime/claims.ts';
import type { Faults } from '../runtime/faults.ts';
import type { Scope } from '../runtime/scope.ts';
import type { Actor } from '../values/actor.ts';
import { conform } from '../values/conform.ts';
import { compareText, isRecord } from '../values/json.ts';
import { CoreMessages, Refusal } from '../values/refusal.ts';
import type { Release } from '../values/release.ts';
import { refusePromise } from '../values/synchronous.ts';
import { uncheckedCast } from '../values/unchecked-cast.ts';
import type { AssetLibrary } from './assets.ts';
import type { NoticeSender } from './notices.ts';

const DEFAULT_ORDER = 100;
const Count = z.number().nullable();
const PanelHead = PanelView.output.omit({ blocks: true });
const NO_BLOCKS: readonly ShownBlock[] = Object.freeze([]);

interface Shown {
  readonly blocks: ShownBlock[];
  readonly rows: ShownRow[];
}

/** Something that belongs to a panel, and the function that its owner gave for it. */
interface OfPanel<C, R> {
  readonly panel: PanelDefinition;
  readonly run: (call: C) => R;
}
type Drawn = OfPanel<Call, Drawing>;
type Paged = OfPanel<Call & { before?: string }, Promise<{ rows: unknown; next: string | null }>>;
type Tool = OfPanel<{ actor: Actor }, number | null> & ToolDefinition;

interface Parts {
  readonly access: Access;
  readonly assets: AssetLibrary;
  readonly attribution: Attribution;
  readonly faults: Faults;
  readonly messages: Pick<Messages, 'format'>;
  readonly notices: NoticeSender;
}

function inOrder<T extends { readonly panel: PanelDefinition }>(
  claims: Claim<T>[],
  orderOf: (value: T) => number | undefined,
): Claim<T>[] {
  return claims.sort(
    ({ value: a }, { value: b }) =>
      (orderOf(a) ?? DEFAULT_ORDER) - (orderOf(b) ?? DEFAULT_ORDER) ||
      compareText(a.panel.name, b.panel.name),
  );
}

/** One that fails is left out, so that it takes no other with it. */
function unlessRefused<T>(compute: () => T | undefined): T[] {
  try {
    const value = compute();
    return value === undefined ? [] : [value];
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}

/** The panels, their tools and their histories. */
export class Panels {
  readonly #parts: Parts;
  readonly #panels: Claims<Drawn>;
  readonly #tools: Claims<Tool>;
  readonly #histories = new Claims<Paged>('panel history');
  /** Whose blocks `#translator` is reading, and for whom. */
  #reading: { ownerId: string; locale?: string | undefined } = { ownerId: 'core' };
  readonly #translator = blockTranslator(
    (text) => this.#parts.messages.format(text, this.#reading.locale),
    (name) => this.#parts.assets.urlOf(this.#reading.ownerId, name),
  );

  constructor(parts: Parts, newSignal: () => Signal) {
    this.#parts = parts;
    this.#panels = new Claims('panel', newSignal());
    this.#tools = new Claims('tool', newSignal());
  }

  bind(scope: Scope): Hud {
    return {
      register: (panel, draw): Release => {
        const release = this.#panels.add(scope, panel.name, {
          panel,
          run: uncheckedCast(scope.wrap(`The panel ${panel.name}`, draw)),
        });
        this.#parts.access.declareFor(scope, panel);
        return release;
      },
      addTool: (panel, { count = (): number => 0, ...tool }) =>
        this.#tools.add(scope, panel.name, {
          ...tool,
          panel,
          run: uncheckedCast(scope.wrap(`The tool ${panel.name}`, count)),
        }),
      addHistory: (panel, read) =>
        this.#histories.add(scope, panel.name, {
          panel,
          run: uncheckedCast(scope.wrap(`The history of ${panel.name}`, read)),
        }),
      open: (to, { name }, input): void => {
        if (scope.isOwnName(name) && !this.#panels.get(name))
          throw new Error(
            `${scope.id} opened the panel ${name}, which hud.register has not been given.`,
          );
        this.#parts.notices.send(scope, to, PanelOpened, { name, input });
      },
      list: () => this.#panels.all().map(({ value }) => value.panel),
    };
  }

  serve(views: Views, provideChecked: Views['provide'], queries: Queries): void {
    // Each panel has a memo, so that a change to one draws no other again.
    const listed = views.memo((actorJson: string, name: string): ShownPanel | undefined => {
      const claim = this.#panels.get(name);
      const actor = uncheckedCast<Actor>(JSON.parse(actorJson));
      const withBlocks = claim?.value.panel.display === 'always';
      return unlessRefused(() => claim && this.#show(claim, actor, {}, withBlocks))[0];
    });
    const names = views.memo(() =>
      inOrder(this.#panels.all(), ({ panel }) => panel.order).flatMap(({ value: { panel } }) =>
        panel.display === 'window' ? [] : panel.name,
      ),
    );
    provideChecked(PanelsView, ({ actor }) => {
      const actorJson = JSON.stringify(actor);
      const panels = names('').map((name) => listed(actorJson, name));
      return Object.freeze({ panels: Object.freeze(panels.filter((each) => each !== undefined)) });
    });
    provideChecked(PanelView, ({ actor, input: { name, input } }) => {
      const claim = this.#panels.get(name);
      const shown = claim && this.#show(claim, actor, input, true);
      if (!shown) throw new Refusal(CoreMessages.unknownPanel({ name }));
      return shown;
    });
    views.provide(ToolsView, ({ actor }) => {
      const tools = inOrder(this.#tools.all(), ({ order }) => order).flatMap((claim) => {
        if (!this.#admits(claim, actor)) return [];
        const { panel, icon, key, order = DEFAULT_ORDER, run } = claim.value;
        return unlessRefused(() => {
          try {
            const count = Count.parse(run({ actor }));
            if (count === null) return undefined;
            const label = this.#parts.messages.format(panel.title, actor.locale);
            const url = this.#parts.assets.urlOf(claim.scope.id, icon);
            return { panel: panel.name, label, icon: url, key, order, count };
          } catch (error) {
            throw this.#asRefusal(claim, error);
          }
        });
      });
      return {
        tools: tools.map((tool) =>
          tools.find(({ key }) => key === tool.key) === tool ? tool : { ...tool, key: undefined },
        ),
      };
    });
    queries.handle(PanelHistoryQuery, async ({ actor, input: { name, input, before } }) => {
      const claim = this.#histories.get(name);
      if (!claim || !this.#admits(claim, actor))
        throw new Refusal(CoreMessages.unknownPanel({ name }));
      try {
        const { rows, next } = await claim.value.run({
          ...this.#call(claim, actor, input),
          before,
        });
        return { rows: this.#translate('rows', rows, claim, actor), next };
      } catch (error) {
        throw this.#asRefusal(claim, error);
      }
    });
  }

  #show(
    claim: Claim<Drawn>,
    actor: Actor,
    input: unknown,
    withBlocks: boolean,
  ): ShownPanel | undefined {
    const { name, title, display, area, size } = claim.value.panel;
    if (!this.#admits(claim, actor)) return undefined;
    try {
      // Even without its blocks it is drawn, since a panel that draws null is not for this actor.
      const drawing = claim.value.run(this.#call(claim, actor, input));
      refusePromise(drawing, `The panel ${name}`);
      if (drawing === null) return undefined;
      const drawn = isRecord(drawing) && 'blocks' in drawing ? drawing : { title, blocks: drawing };
      const head = {
        name,
        title: this.#parts.messages.format(drawn.title, actor.locale),
        display,
        area,
        size,
      };
      const blocks = withBlocks ? this.#translate('blocks', drawn.blocks, claim, actor) : NO_BLOCKS;
      const checked = uncheckedCast<ShownPanel>(conform(PanelHead, head, 'title', name));
      return Object.freeze(Object.assign({}, checked, { blocks }));
    } catch (error) {
      throw this.#asRefusal(claim, error);
    }
  }

  #admits({ scope, value }: Claim<OfPanel<never, unknown>>, actor: Actor): boolean {
    return scope.isReady && this.#parts.access.admits(actor, value.panel);
  }

  #call({ scope, value }: Claim<OfPanel<never, unknown>>, actor: Actor, raw: unknown): Call {
    const parse = (): unknown => parseReadInput(value.panel.input, raw);
    return { actor, input: this.#parts.attribution.enter(scope, parse) };
  }

  #translate<P extends keyof Shown>(
    part: P,
    given: unknown,
    { scope, value }: Claim<OfPanel<never, unknown>>,
    { locale }: Actor,
  ): Shown[P] {
    this.#reading = { ownerId: scope.id, locale };
    return uncheckedCast(
      conform(this.#translator[part], given, `list of ${part}`, value.panel.name),
    );
  }

  /** A bug is logged as its owner's, and becomes a refusal with the incident's id. */
  #asRefusal({ scope, value }: Claim<OfPanel<never, unknown>>, error: unknown): Refusal {
    if (error instanceof Refusal) return error;
    const incident = this.#parts.faults.report(scope.id, `The panel ${value.panel.name}`, error);
    return new Refusal(CoreMessages.internal({ incident }));
  }
}
