import { blockTranslator, type ShownBlock } from '../api/blocks.ts';
import type { Messages } from '../api/messages.ts';
import {
  PanelOpened,
  PanelView,
  PanelsView,
  type Hud,
  type PanelDefinition,
  type ShownPanel,
} from '../api/panels.ts';
import type { Signal, Views } from '../api/views.ts';
import type { Access } from '../requests/access.ts';
import { Claims, type Claim } from '../runtime/claims.ts';
import type { Faults } from '../runtime/faults.ts';
import type { Scope } from '../runtime/scope.ts';
import type { Actor } from '../values/actor.ts';
import { conform } from '../values/conform.ts';
import { compareText } from '../values/json.ts';
import { CoreMessages, Refusal } from '../values/refusal.ts';
import type { Release } from '../values/release.ts';
import { refusePromise } from '../values/synchronous.ts';
import { uncheckedCast } from '../values/unchecked-cast.ts';
import type { NoticeSender } from './notices.ts';

interface Registered {
  readonly panel: PanelDefinition;
  readonly draw: (call: { actor: Actor }) => unknown;
}

interface Parts {
  readonly access: Access;
  readonly faults: Faults;
  readonly messages: Pick<Messages, 'format'>;
  readonly notices: NoticeSender;
}

export class Panels {
  readonly #parts: Parts;
  readonly #registered: Claims<Registered>;
  #drawingLocale: string | undefined;
  readonly #translator = blockTranslator((text) =>
    this.#parts.messages.format(text, this.#drawingLocale),
  );

  constructor(parts: Parts, signal: Signal) {
    this.#parts = parts;
    this.#registered = new Claims('panel', signal);
  }

  bind(scope: Scope): Hud {
    return {
      register: (panel, draw): Release => {
        const release = this.#registered.add(scope, panel.name, {
          panel,
          draw: uncheckedCast(scope.wrap(`The panel ${panel.name}`, draw)),
        });
        this.#parts.access.declareFor(scope, panel);
        return release;
      },
      open: (to, { name }): void => {
        if (scope.isOwnName(name) && !this.#registered.get(name))
          throw new Error(
            `${scope.id} opened the panel ${name}, which hud.register has not been given.`,
          );
        this.#parts.notices.send(scope, to, PanelOpened, { name });
      },
    };
  }

  provideViews(views: Views): void {
    views.provide(PanelsView, ({ actor }) => ({
      panels: this.#registered
        .all()
        .flatMap((claim) => {
          try {
            return this.#show(claim, actor, claim.value.panel.display === 'always') ?? [];
          } catch (error) {
            // A panel that fails is left out, so that it takes no other with it.
            if (error instanceof Refusal) return [];
            throw error;
          }
        })
        .sort((a, b) => compareText(a.name, b.name)),
    }));
    views.provide(PanelView, ({ actor, input: { name } }) => {
      const claim = this.#registered.get(name);
      const shown = claim && this.#show(claim, actor, true);
      if (!shown) throw new Refusal(CoreMessages.unknownPanel({ name }));
      return shown;
    });
  }

  /** A bug is logged as its owner's, and thrown as a refusal with the incident's id. */
  #show(
    { scope, value }: Claim<Registered>,
    actor: Actor,
    withBlocks: boolean,
  ): ShownPanel | undefined {
    const { access, faults, messages } = this.#parts;
    const { name, title, display } = value.panel;
    if (!scope.isReady || !access.admits(actor, value.panel)) return undefined;
    try {
      // Even without its blocks it is drawn, since a panel that draws null is not for this actor.
      const drawn = value.draw({ actor });
      refusePromise(drawn, `The panel ${name}`);
      if (drawn === null) return undefined;
      this.#drawingLocale = actor.locale;
      const blocks = withBlocks
        ? uncheckedCast<ShownBlock[]>(conform(this.#translator, drawn, 'list of blocks', name))
        : [];
      return { name, title: messages.format(title, actor.locale), display, blocks };
    } catch (error) {
      if (error instanceof Refusal) throw error;
      const incident = faults.report(scope.id, `The panel ${name}`, error);
      throw new Refusal(CoreMessages.internal({ incident }));
    }
  }
}
