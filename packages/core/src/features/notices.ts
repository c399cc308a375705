import type { Messages } from '../api/messages.ts';
import {
  NoticeFilters,
  Sound,
  Toast,
  type Audience,
  type NoticeDefinition,
  type NoticeFilter,
  type Notices,
} from '../api/notices.ts';
import type { Registry } from '../api/registries.ts';
import type { Scope } from '../runtime/scope.ts';
import type { StateParts } from '../state/parts.ts';
import { conform } from '../values/conform.ts';
import { freezeDeeply, type Json } from '../values/json.ts';
import type { Release } from '../values/release.ts';
import type { AssetLibrary } from './assets.ts';

/** A notice that may leave the server now. */
export interface SentNotice {
  readonly to: Audience;
  /** The ids of accounts that must not get it, though they are in its audience. */
  readonly withheldFrom?: ReadonlySet<string> | undefined;
  readonly name: string;
  payloadFor(locale?: string): Json;
}

function isTranslator(payload: unknown): payload is (locale: string | undefined) => unknown {
  return typeof payload === 'function';
}

interface Parts extends Pick<StateParts, 'core' | 'journal' | 'registries' | 'transactions'> {
  readonly assets: AssetLibrary;
  readonly messages: Pick<Messages, 'format'>;
}

export class NoticeSender {
  readonly #parts: Parts;
  #filters: Registry<NoticeFilter> | undefined;
  readonly #listeners = new Set<(notice: SentNotice) => void>();

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  listen(listener: (notice: SentNotice) => void): Release {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  bind(scope: Scope): Notices {
    return {
      send: (to, notice, payload): void => {
        scope.assertOwnName('notice', notice.name);
        this.send(scope, to, notice, payload);
      },
      toast: (to, text, tone = 'info'): void => {
        this.send(scope, to, Toast, (locale?: string) => ({
          text: this.#parts.messages.format(text, locale),
          tone,
        }));
      },
      sound: (to, name, volume = 1): void => {
        const found = this.#parts.assets.resolve(scope.id, name, 'sound');
        if ('problem' in found) throw new Error(`${scope.id} cannot play it: ${found.problem}`);
        this.send(scope, to, Sound, { url: found.url, volume });
      },
    };
  }

  send(
    scope: Scope,
    audience: Audience,
    { name, schema }: NoticeDefinition,
    payload: unknown,
  ): void {
    scope.assertOpen('send a notice');
    const render = (locale?: string): Json =>
      conform(schema, isTranslator(payload) ? payload(locale) : payload, 'payload', name);
    // Rendered now, so that a bad payload fails its sender and not the delivery.
    const standard = render();
    const translated = new Map<string, Json>();
    const notice: SentNotice = {
      name,
      to: copyOf(audience),
      withheldFrom: this.#withheldFrom(),
      payloadFor(locale) {
        if (locale === undefined || !isTranslator(payload)) return standard;
        const rendered = translated.get(locale) ?? render(locale);
        translated.set(locale, rendered);
        return rendered;
      },
    };
    this.#parts.transactions.onCommit(name, () => {
      for (const listener of this.#listeners) {
        this.#parts.journal.whenDurable((isDurable) => {
          if (isDurable) listener(notice);
        });
      }
    });
  }

  #withheldFrom(): ReadonlySet<string> | undefined {
    const { core, registries, transactions } = this.#parts;
    const { command } = transactions;
    if (!command) return undefined;
    let accountIds: Set<string> | undefined;
    (this.#filters ??= registries.open(core, NoticeFilters)).forEachIsolated((filter) => {
      for (const id of filter(command.actor, command.name)) (accountIds ??= new Set()).add(id);
    });
    return accountIds;
  }
}

function copyOf(audience: Audience): Audience {
  if (audience === 'everyone') return audience;
  return freezeDeeply(
    'characterIds' in audience
      ? { characterIds: [...new Set(audience.characterIds)] }
      : { ...audience },
  );
}
