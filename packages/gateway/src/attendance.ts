import { Presence } from '@applejack/characters';
import {
  Clock,
  type Actor,
  type Phrase,
  type Release,
  type ServiceResolver,
} from '@applejack/core';
import { GatewayMessages } from './messages.ts';

/** An account's live connection. */
export interface Seat {
  readonly token: string;
  dismiss(reason: Phrase): void;
}

const CHECK_EVERY_MS = 5_000;

/** Keeps a selected character in the world while its socket is open or, with none, until it is idle. */
export class Attendance {
  readonly #presence: Presence;
  readonly #clock: Clock;
  readonly #seats = new Map<string, Seat>();
  /** For accounts with no socket, least recent first. */
  readonly #lastSeenMs = new Map<string, number>();
  readonly stop: Release;

  constructor(services: ServiceResolver, idleTimeoutMs: number) {
    this.#presence = services.getRequiredService(Presence);
    this.#clock = services.getRequiredService(Clock);
    const suspendIdlePlayers = (): void => {
      for (const [accountId, seenMs] of this.#lastSeenMs) {
        if (this.#clock.now() - seenMs < idleTimeoutMs) break;
        this.#lastSeenMs.delete(accountId);
        this.#presence.suspend(accountId);
      }
    };
    this.stop = this.#clock.every(CHECK_EVERY_MS, suspendIdlePlayers);
  }

  /** Notes an HTTP request. */
  touch({ accountId }: Actor): void {
    if (accountId === undefined) return;
    this.#lastSeenMs.delete(accountId);
    if (!this.#seats.has(accountId)) this.#lastSeenMs.set(accountId, this.#clock.now());
    this.#presence.resume(accountId);
  }

  /** Takes the place of any earlier socket, without the character leaving the world in between. */
  sit(accountId: string, seat: Seat): Release {
    this.#presence.resume(accountId);
    const earlier = this.#seats.get(accountId);
    this.#seats.set(accountId, seat);
    this.#lastSeenMs.delete(accountId);
    earlier?.dismiss(GatewayMessages.replaced());
    return () => {
      if (this.#seats.get(accountId) !== seat) return;
      this.#seats.delete(accountId);
      this.#presence.suspend(accountId);
    };
  }

  /** Ends the socket that used this token. With no socket, the character leaves at once. */
  logOut(accountId: string, token: string): void {
    const seat = this.#seats.get(accountId);
    if (seat?.token === token) seat.dismiss(GatewayMessages.loggedOut());
    if (seat) return;
    this.#lastSeenMs.delete(accountId);
    this.#presence.suspend(accountId);
  }
}
