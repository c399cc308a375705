import { Refusal, type Actor, type Audience, type Phrase } from '@applejack/core';
import type { SentNotice } from '@applejack/core/host';
import { ENGINE_LIMITS, type EngineEntry } from '@applejack/protocol';
import { classifyAddress } from '../addresses.ts';
import { GatewayMessages } from '../messages.ts';
import type { GatewayParts } from '../parts.ts';
import type { Departure } from '../presence-tracker.ts';
import { Caller } from './caller.ts';
import type { Deps } from './deps.ts';
import type { Outbox } from './outbox.ts';

type Join = Extract<EngineEntry, { type: 'join' }>;

/** Someone who is in the town through an engine. */
export interface Player {
  readonly id: string;
  readonly accountId: string;
  readonly actor: Actor;
  readonly caller: Caller;
}

/** Who has joined through one engine. To the rest of the gateway, each is as a socket is. */
export class Players {
  readonly #parts: GatewayParts;
  readonly #deps: Deps;
  readonly #engine: Actor;
  readonly #outbox: Outbox;
  readonly #byId = new Map<string, Player>();
  readonly #byAccount = new Map<string, Player>();
  readonly #releases = new Map<Player, (departure: Departure) => void>();
  #joiningCount = 0;
  #isEnded = false;

  constructor(parts: GatewayParts, deps: Deps, engine: Actor, outbox: Outbox) {
    this.#parts = parts;
    this.#deps = deps;
    this.#engine = engine;
    this.#outbox = outbox;
  }

  get(id: string): Player | undefined {
    return this.#byId.get(id);
  }

  all(): Iterable<Player> {
    return this.#byId.values();
  }

  /** It does nothing for a player who has joined already. */
  async join({ player: id, address, locale, ...rest }: Join): Promise<void> {
    if (this.#byId.has(id)) return;
    const { callers, kernel } = this.#parts;
    const { identities, name, invitation, linkCode, mayCreate } = rest;
    const headers = { 'accept-language': locale };
    try {
      if (this.#byId.size + this.#joiningCount++ >= ENGINE_LIMITS.players)
        throw new Refusal(GatewayMessages.engineFull({ limit: ENGINE_LIMITS.players }));
      const verified = { identities, name, invitation, linkCode, mayCreate };
      const from = address === undefined ? {} : classifyAddress(address);
      const account = await kernel.outsideReload(() =>
        this.#deps.engineLogins.admit(this.#engine, verified, from),
      );
      const actor = callers.withLocale(
        { kind: 'player', id: account.id, accountId: account.id },
        headers,
      );
      const caller = new Caller(this.#parts, this.#outbox, { player: id, actor, headers });
      await kernel.outsideReload(() =>
        Promise.resolve().then(() =>
          this.#connect({ id, accountId: account.id, actor, caller }, account.name),
        ),
      );
    } catch (error) {
      const { code, message } = callers.failure(error, "An engine's join", headers);
      this.#outbox.add({ type: 'goodbye', player: id, code, message });
    } finally {
      this.#joiningCount--;
    }
  }

  /** The player's commands finish first. */
  async leave(id: string): Promise<void> {
    const player = this.#byId.get(id);
    await player?.caller.finish();
    if (player) this.#remove(player, 'left');
  }

  end(): void {
    this.#isEnded = true;
    for (const player of this.all()) this.#remove(player, 'lost');
  }

  /** All who read one language share an event. */
  deliver(notice: SentNotice): void {
    const byLocale = new Map<string | undefined, string[]>();
    for (const { id, accountId, actor } of this.#in(notice.to)) {
      if (notice.withheldFrom?.has(accountId)) continue;
      const { locale } = actor;
      const players = byLocale.get(locale) ?? [];
      byLocale.set(locale, players);
      players.push(id);
    }
    for (const [locale, players] of byLocale) {
      const payload = notice.payloadFor(locale);
      this.#outbox.add({ type: 'notice', players, name: notice.name, payload });
    }
  }

  #connect(player: Player, name: string): void {
    if (this.#isEnded) return;
    const { id, accountId, actor } = player;
    const disconnect = (reason: Phrase): void => {
      if (!this.#releases.has(player)) return;
      const message = this.#deps.messages.format(reason, actor.locale);
      this.#outbox.add({ type: 'goodbye', player: id, code: reason.key, message });
      this.#remove(player, 'left');
    };
    this.#releases.set(player, this.#parts.presenceTracker.connect({ actor, disconnect }));
    this.#byId.set(id, player);
    this.#byAccount.set(accountId, player);
    this.#outbox.add({ type: 'welcome', player: id, accountId, name });
  }

  #remove(player: Player, departure: Departure): void {
    const release = this.#releases.get(player);
    if (!release) return;
    this.#releases.delete(player);
    this.#byId.delete(player.id);
    this.#byAccount.delete(player.accountId);
    player.caller.unwatchAll();
    release(departure);
  }

  #in(audience: Audience): Iterable<Player> {
    const { characters, presence } = this.#deps;
    if (audience === 'everyone') return this.all();
    if ('accountId' in audience)
      return [audience.accountId].flatMap((id) => this.#byAccount.get(id) ?? []);
    const ids = 'characterId' in audience ? [audience.characterId] : audience.characterIds;
    return ids.flatMap((id) =>
      presence.isAttended(id) ? (this.#byAccount.get(characters.require(id).accountId) ?? []) : [],
    );
  }
}
