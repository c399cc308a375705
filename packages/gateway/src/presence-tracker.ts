import {
  AccountBanned,
  AccountKicked,
  ApiKeyRevoked,
  ApiKeys,
  Logins,
  LogoutListeners,
  Moderation,
  RoleDefined,
  RoleDeleted,
  RoleGranted,
  RoleRevoked,
  TokenListeners,
  TokensRevoked,
} from '@applejack/accounts';
import { CharacterLeft, PlayerLeft, Presence } from '@applejack/characters';
import {
  CoreServices,
  Refusal,
  defineMessage,
  type Actor,
  type PayloadOf,
  type Phrase,
  type Release,
  type Resolved,
} from '@applejack/core';
import type { Kernel } from '@applejack/core/host';
import { Departing } from '@applejack/travel/contract';
import { Passengers, Reports } from '@applejack/world';
import type { z } from 'zod';
import { GatewayMessages } from './messages.ts';

/** A caller with an open socket, or a player in a game engine, who has no token. */
export interface ConnectedClient {
  readonly actor: Actor;
  readonly token?: string;
  disconnect(reason: Phrase): void;
}

/** Whether a player meant to go, or may be back in a moment. */
export type Departure = 'left' | 'lost';

const Deps = {
  ...CoreServices,
  keys: ApiKeys,
  logins: Logins,
  moderation: Moderation,
  passengers: Passengers,
  presence: Presence,
  reports: Reports,
};

const CHECK_EVERY_MS = 5_000;
const RECHECK_MS = 1_000;
const FIRST_RETRY_MS = 100;
const LAST_RETRY_MS = 60_000;

const Kicked = defineMessage<{ reason: string }>(
  'gateway.kicked',
  'Staff have disconnected you.{reason, select, none {} other { Reason: {reason}}}',
);
const CannotFollow = defineMessage(
  'gateway.cannot-follow',
  'This game cannot follow you to that world. Make the journey in a browser.',
);
const KeyEnded = defineMessage('gateway.key-ended', 'This API key no longer works.');
const CharacterGone = defineMessage('gateway.character-gone', 'The character has left the world.');
const AccountInUse = defineMessage(
  'gateway.account-in-use',
  "That character's account is connected, and is not playing it.",
);

function refusalOf(check: () => void): Phrase | undefined {
  try {
    check();
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.phrase;
    throw error;
  }
}

/**
 * Keeps a selected character in the world while its socket is open, and a moment longer, or, with none, until it has had
 * no request and no report for a while. It closes the sockets of callers who are kicked, banned, logged out or revoked.
 */
export class PresenceTracker {
  readonly #kernel: Kernel;
  readonly #deps: Resolved<typeof Deps>;
  /** By account id. */
  readonly #clients = new Map<string, ConnectedClient>();
  /** A key may have many, with or without characters. */
  readonly #keyClients = new Set<ConnectedClient>();
  /** For accounts with no socket, least recent first. */
  readonly #lastSeenMs = new Map<string, number>();
  /** By account id, cancels the retry of a suspension that a plugin made fail. */
  readonly #retries = new Map<string, Release>();
  readonly stop: Release;

  constructor(kernel: Kernel, idleTimeoutMs: number) {
    this.#kernel = kernel;
    this.#deps = kernel.services.resolve(Deps);
    const suspendIdlePlayers = (): void => {
      const { clock, passengers, presence, reports } = this.#deps;
      const isRecent = (atMs = -Infinity): boolean => clock.now() - atMs < idleTimeoutMs;
      for (const [accountId, seenMs] of this.#lastSeenMs) {
        if (isRecent(seenMs)) break;
        const characterId = presence.selectedBy(accountId) ?? '';
        const reportedId = passengers.carrierOf(characterId) ?? characterId;
        if (!isRecent(reports.lastAtMs(reportedId))) this.#suspend(accountId);
      }
    };
    const releases = [
      this.#deps.clock.every(CHECK_EVERY_MS, suspendIdlePlayers),
      ...this.#subscribe(),
    ];
    this.stop = (): void => {
      for (const release of [...releases, ...this.#retries.values()]) release();
      this.#takeOutUnattended();
    };
  }

  /** Notes an HTTP request. */
  noteRequest(actor: Actor): void {
    const { accountId, characterId } = actor;
    if (accountId === undefined) return;
    const isConnected = this.#clients.has(accountId);
    if (
      isConnected &&
      characterId !== undefined &&
      this.#deps.presence.selectedBy(accountId) !== characterId
    ) {
      throw new Refusal(AccountInUse());
    }
    this.#lastSeenMs.delete(accountId);
    if (!isConnected) this.#lastSeenMs.set(accountId, this.#deps.clock.now());
    this.#enterWorld(accountId, characterId);
  }

  /** Replaces any earlier socket, without the character leaving the world in between. */
  connect(client: ConnectedClient): (departure: Departure) => void {
    const { kind, accountId, characterId } = client.actor;
    if (accountId !== undefined) {
      const earlier = this.#clients.get(accountId);
      // Registered first, so that nothing which the earlier socket does in closing touches the account.
      this.#clients.set(accountId, client);
      this.#lastSeenMs.delete(accountId);
      earlier?.disconnect(GatewayMessages.replaced());
      try {
        this.#enterWorld(accountId, characterId);
      } catch (error) {
        this.#forget(client, 'lost');
        throw error;
      }
    }
    if (kind === 'api-key') this.#keyClients.add(client);
    return (departure) => {
      this.#forget(client, departure);
    };
  }

  /** Nobody can come back to a gateway that has closed. What fails here, the next boot does. */
  #takeOutUnattended(): void {
    const { presence } = this.#deps;
    try {
      for (const id of presence.onlineIds()) if (!presence.isAttended(id)) presence.takeOut(id);
    } catch (error) {
      this.#kernel.reportFault('Taking a character out of the world', error);
    }
  }

  /** Ends the socket that used this token. With no socket, the character leaves at once. */
  #logOut(accountId: string, token: string): void {
    const client = this.#clients.get(accountId);
    if (!client || client.token === token) this.#kick(accountId, GatewayMessages.loggedOut());
  }

  /** Only a key names its character. */
  #enterWorld(accountId: string, characterId: string | undefined): void {
    const { presence } = this.#deps;
    if (characterId === undefined) presence.resume(accountId);
    else if (!presence.isAttended(characterId)) presence.select(characterId);
  }

  /** No caller would see a failure, so this retries until it works or the player is back. */
  #suspend(accountId: string, departure: Departure = 'left', retryMs = FIRST_RETRY_MS): void {
    this.#lastSeenMs.delete(accountId);
    this.#retries.get(accountId)?.();
    this.#retries.delete(accountId);
    try {
      if (departure === 'lost') this.#deps.presence.disconnect(accountId);
      else this.#deps.presence.suspend(accountId);
    } catch (error) {
      // The cause of a temporary refusal is in the log already.
      if (!(error instanceof Refusal && error.isTemporary))
        this.#kernel.reportFault(
          'Taking a character out of the world, which will be retried,',
          error,
        );
      const retryLeaving = (): void => {
        this.#retries.delete(accountId);
        if (!this.#clients.has(accountId) && !this.#lastSeenMs.has(accountId))
          this.#suspend(accountId, departure, Math.min(retryMs * 2, LAST_RETRY_MS));
      };
      this.#retries.set(accountId, this.#deps.clock.after(retryMs, retryLeaving));
    }
  }

  #forget(client: ConnectedClient, departure: Departure): void {
    const { accountId } = client.actor;
    this.#keyClients.delete(client);
    if (accountId === undefined || this.#clients.get(accountId) !== client) return;
    this.#clients.delete(accountId);
    this.#suspend(accountId, departure);
  }

  #kick(accountId: string, reason: Phrase): void {
    this.#clients.get(accountId)?.disconnect(reason);
    this.#suspend(accountId);
  }

  #followRevocation({ accountId, reason }: PayloadOf<typeof TokensRevoked>): void {
    if (this.#clients.get(accountId)?.actor.kind === 'api-key') return;
    // Whoever changed the password keeps their token, and so their socket.
    if (reason === 'password-changed') this.#checkTokens(accountId);
    else this.#kick(accountId, GatewayMessages.loggedOut());
  }

  /** Those of one account's socket, or of all. */
  #checkTokens(accountId: string | undefined): void {
    const clients =
      accountId === undefined ? this.#clients.values() : [this.#clients.get(accountId)];
    for (const client of clients) if (client) void this.#checkToken(client);
  }

  /** A token that cannot be looked up is asked about again, since the database being away ends no login. */
  async #checkToken(client: ConnectedClient): Promise<void> {
    const { actor, token } = client;
    if (actor.kind !== 'player' || token === undefined || this.#clients.get(actor.id) !== client)
      return;
    try {
      if (!(await this.#deps.logins.authenticate(token)))
        client.disconnect(GatewayMessages.loggedOut());
    } catch (error) {
      if (error instanceof Refusal && !error.isTemporary) client.disconnect(error.phrase);
      else setTimeout(() => void this.#checkToken(client), RECHECK_MS).unref();
    }
  }

  /** An engine cannot send its player to another world's address. */
  #isInEngine(accountId: string): boolean {
    const client = this.#clients.get(accountId);
    return client !== undefined && client.token === undefined;
  }

  #checkKeyClients(): void {
    for (const client of this.#keyClients) {
      const { id, accountId, characterId } = client.actor;
      const reason = refusalOf(() => {
        if (!this.#deps.keys.isLive(id)) throw new Refusal(KeyEnded());
        if (accountId === undefined || characterId === undefined) return;
        this.#deps.keys.requireMayActFor(id, { id: characterId, accountId });
        if (!this.#deps.presence.isAttended(characterId)) throw new Refusal(CharacterGone());
      });
      if (reason) client.disconnect(reason);
    }
  }

  #subscribe(): Release[] {
    const { events, moderation, registries } = this.#deps;
    const roleFacts = [RoleGranted, RoleRevoked, RoleDefined, RoleDeleted];
    return [
      registries
        .open(LogoutListeners)
        .add(({ accountId, token }) => this.#logOut(accountId, token)),
      events.subscribe(AccountKicked, ({ accountId, reason }) => {
        this.#kick(accountId, Kicked({ reason: reason || 'none' }));
      }),
      events.subscribe(AccountBanned, ({ accountId }) => {
        const reason = refusalOf(() => {
          moderation.requireNotBanned(accountId);
        });
        if (reason) this.#kick(accountId, reason);
      }),
      events.subscribe(TokensRevoked, (fact) => this.#followRevocation(fact)),
      registries.open(TokenListeners).add((accountId) => this.#checkTokens(accountId)),
      events.subscribe(Departing, ({ accountId, allowsEngines, cancel }) => {
        if (!allowsEngines && this.#isInEngine(accountId)) cancel(CannotFollow());
      }),
      ...[ApiKeyRevoked, AccountBanned, CharacterLeft, PlayerLeft, ...roleFacts].map((fact) =>
        events.subscribe<z.ZodType>(fact, () => {
          this.#checkKeyClients();
        }),
      ),
    ];
  }
}
