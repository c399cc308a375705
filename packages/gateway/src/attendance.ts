import {
  AccountBanned,
  AccountKicked,
  ApiKeyRevoked,
  ApiKeys,
  Logins,
  Moderation,
  RoleDefined,
  RoleDeleted,
  RoleGranted,
  RoleRevoked,
  TokensRevoked,
} from '@applejack/accounts';
import { CharacterLeft, Presence } from '@applejack/characters';
import {
  Clock,
  EventBus,
  Refusal,
  defineMessage,
  type Actor,
  type PayloadOf,
  type Phrase,
  type Release,
  type ServiceResolver,
} from '@applejack/core';
import type { Kernel } from '@applejack/core/host';
import type { z } from 'zod';
import { GatewayMessages } from './messages.ts';

/** A live connection. */
export interface Seat {
  readonly actor: Actor;
  readonly token: string;
  dismiss(reason: Phrase): void;
}

const CHECK_EVERY_MS = 5_000;
const FIRST_RETRY_MS = 100;
const LAST_RETRY_MS = 60_000;

const Kicked = defineMessage<{ reason: string }>(
  'gateway.kicked',
  'Staff have disconnected you.{reason, select, none {} other { Reason: {reason}}}',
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
 * Keeps a selected character in the world while its socket is open or, with none, until it is idle.
 * It ends the sockets of those who may no longer be here.
 */
export class Attendance {
  readonly #kernel: Kernel;
  readonly #presence: Presence;
  readonly #clock: Clock;
  readonly #keys: ApiKeys;
  /** By account id. */
  readonly #seats = new Map<string, Seat>();
  /** A key may have many, with or without characters. */
  readonly #keySeats = new Set<Seat>();
  /** For accounts with no socket, least recent first. */
  readonly #lastSeenMs = new Map<string, number>();
  /** For accounts whose leaving a plugin has failed, what ends the next try. */
  readonly #retries = new Map<string, Release>();
  readonly stop: Release;

  constructor(kernel: Kernel, idleTimeoutMs: number) {
    const { services } = kernel;
    this.#kernel = kernel;
    this.#presence = services.getRequiredService(Presence);
    this.#clock = services.getRequiredService(Clock);
    this.#keys = services.getRequiredService(ApiKeys);
    const suspendIdlePlayers = (): void => {
      for (const [accountId, seenMs] of this.#lastSeenMs) {
        if (this.#clock.now() - seenMs < idleTimeoutMs) break;
        this.#takeOut(accountId);
      }
    };
    const releases = [
      this.#clock.every(CHECK_EVERY_MS, suspendIdlePlayers),
      ...this.#follow(services),
    ];
    this.stop = (): void => {
      for (const release of [...releases, ...this.#retries.values()]) release();
    };
  }

  /** Notes an HTTP request. */
  touch(actor: Actor): void {
    const { accountId, characterId } = actor;
    if (accountId === undefined) return;
    const isSeated = this.#seats.has(accountId);
    if (
      isSeated &&
      characterId !== undefined &&
      this.#presence.selectedBy(accountId) !== characterId
    ) {
      throw new Refusal(AccountInUse());
    }
    this.#lastSeenMs.delete(accountId);
    if (!isSeated) this.#lastSeenMs.set(accountId, this.#clock.now());
    this.#bringIn(accountId, characterId);
  }

  /** Takes the place of any earlier socket, without the character leaving the world in between. */
  sit(seat: Seat): Release {
    const { kind, accountId, characterId } = seat.actor;
    if (accountId !== undefined) {
      const earlier = this.#seats.get(accountId);
      // Seated first, so that nothing which the earlier socket does in closing touches the account.
      this.#seats.set(accountId, seat);
      this.#lastSeenMs.delete(accountId);
      earlier?.dismiss(GatewayMessages.replaced());
      try {
        this.#bringIn(accountId, characterId);
      } catch (error) {
        this.#leave(seat);
        throw error;
      }
    }
    if (kind === 'api-key') this.#keySeats.add(seat);
    return () => {
      this.#leave(seat);
    };
  }

  /** Ends the socket that used this token. With no socket, the character leaves at once. */
  logOut(accountId: string, token: string): void {
    const seat = this.#seats.get(accountId);
    if (!seat || seat.token === token) this.#eject(accountId, GatewayMessages.loggedOut());
  }

  /** Only a key names its character. */
  #bringIn(accountId: string, characterId: string | undefined): void {
    if (characterId === undefined) this.#presence.resume(accountId);
    else if (!this.#presence.isOnline(characterId)) this.#presence.select(characterId);
  }

  /** Nobody waits to hear that it failed, so it is retried until it works or the player is back. */
  #takeOut(accountId: string, retryMs = FIRST_RETRY_MS): void {
    this.#lastSeenMs.delete(accountId);
    this.#retries.get(accountId)?.();
    this.#retries.delete(accountId);
    try {
      this.#presence.suspend(accountId);
    } catch (error) {
      // The cause of a temporary refusal is in the log already.
      if (!(error instanceof Refusal && error.isTemporary))
        this.#kernel.reportFault(
          'Taking a character out of the world, which will be retried,',
          error,
        );
      const retryLeaving = (): void => {
        this.#retries.delete(accountId);
        if (!this.#seats.has(accountId) && !this.#lastSeenMs.has(accountId))
          this.#takeOut(accountId, Math.min(retryMs * 2, LAST_RETRY_MS));
      };
      this.#retries.set(accountId, this.#clock.after(retryMs, retryLeaving));
    }
  }

  #leave(seat: Seat): void {
    const { accountId } = seat.actor;
    this.#keySeats.delete(seat);
    if (accountId === undefined || this.#seats.get(accountId) !== seat) return;
    this.#seats.delete(accountId);
    this.#takeOut(accountId);
  }

  #eject(accountId: string, reason: Phrase): void {
    this.#seats.get(accountId)?.dismiss(reason);
    this.#takeOut(accountId);
  }

  async #checkToken(
    logins: Logins,
    { accountId, reason }: PayloadOf<typeof TokensRevoked>,
  ): Promise<void> {
    const seat = this.#seats.get(accountId);
    if (seat?.actor.kind === 'api-key') return;
    // Whoever changed the password keeps their token, and so their place.
    if (reason !== 'password-changed') this.#eject(accountId, GatewayMessages.loggedOut());
    else if (seat && !(await logins.authenticate(seat.token).catch(() => undefined))) {
      seat.dismiss(GatewayMessages.loggedOut());
    }
  }

  #checkKeySeats(): void {
    for (const seat of this.#keySeats) {
      const { id, accountId, characterId } = seat.actor;
      const reason = refusalOf(() => {
        if (!this.#keys.isLive(id)) throw new Refusal(KeyEnded());
        if (accountId === undefined || characterId === undefined) return;
        this.#keys.requireMayActFor(id, { id: characterId, accountId });
        if (!this.#presence.isOnline(characterId)) throw new Refusal(CharacterGone());
      });
      if (reason) seat.dismiss(reason);
    }
  }

  #follow(services: ServiceResolver): Release[] {
    const events = services.getRequiredService(EventBus);
    const logins = services.getRequiredService(Logins);
    const moderation = services.getRequiredService(Moderation);
    const roleFacts = [RoleGranted, RoleRevoked, RoleDefined, RoleDeleted];
    return [
      events.subscribe(AccountKicked, ({ accountId, reason }) => {
        this.#eject(accountId, Kicked({ reason: reason || 'none' }));
      }),
      events.subscribe(AccountBanned, ({ accountId }) => {
        const reason = refusalOf(() => {
          moderation.requireNotBanned(accountId);
        });
        if (reason) this.#eject(accountId, reason);
      }),
      events.subscribe(TokensRevoked, (fact): unknown => this.#checkToken(logins, fact)),
      ...[ApiKeyRevoked, AccountBanned, CharacterLeft, ...roleFacts].map((fact) =>
        events.subscribe<z.ZodType>(fact, () => {
          this.#checkKeySeats();
        }),
      ),
    ];
  }
}
