import type { CredentialStore, Secrets, StoredAccount } from '../ports.ts';
import type { SteadyClock } from './steady-clock.ts';

/** A login past this ends the oldest. Refusing it would lock out whoever has lost their tokens. */
const MAX_PER_ACCOUNT = 100;
const MAX_REMEMBERED = 10_000;
/** The longest that a logout elsewhere goes unnoticed, if the store cannot tell of it. */
const REMEMBER_MS = 30_000;
const SWEEP_INTERVAL_MS = 3_600_000;

interface Parts {
  readonly credentials: CredentialStore;
  readonly secrets: Secrets;
  readonly clock: SteadyClock;
  readonly lifetimeMs: number;
}

/** Hands out tokens and finds their accounts, mostly without asking the store. */
export class Tokens {
  readonly #parts: Parts;
  readonly #remembered = new Map<string, { account: StoredAccount; untilMs: number }>();
  #revokedCount = 0;
  #nextSweepMs = 0;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  async issue(accountId: string): Promise<string> {
    const { credentials, secrets, clock, lifetimeMs } = this.#parts;
    const nowMs = clock.realNow();
    if (clock.isSettled && nowMs >= this.#nextSweepMs) {
      this.#nextSweepMs = nowMs + SWEEP_INTERVAL_MS;
      await credentials.deleteExpired(nowMs);
    }
    const token = secrets.makeToken();
    const expiresAtMs = Math.ceil(nowMs + lifetimeMs);
    await credentials.addToken(
      { tokenHash: secrets.hashToken(token), accountId, expiresAtMs },
      MAX_PER_ACCOUNT,
    );
    return token;
  }

  async find(token: string): Promise<StoredAccount | undefined> {
    const { credentials, secrets, clock } = this.#parts;
    const tokenHash = secrets.hashToken(token);
    const known = this.#remembered.get(tokenHash);
    if (known && clock.realNow() < known.untilMs) return known.account;
    this.#remembered.delete(tokenHash);

    const revokedBefore = this.#revokedCount;
    const found = await credentials.findToken(tokenHash);
    const nowMs = clock.realNow();
    if (!found || found.expiresAtMs <= nowMs) return undefined;
    // An answer that a logout overtook may be out of date.
    if (revokedBefore !== this.#revokedCount) return this.find(token);
    this.#remember(tokenHash, found, Math.min(found.expiresAtMs, nowMs + REMEMBER_MS));
    return found;
  }

  async revoke(token: string): Promise<void> {
    const tokenHash = this.#parts.secrets.hashToken(token);
    await this.#parts.credentials.deleteToken(tokenHash);
    this.#revokedCount++;
    this.#remembered.delete(tokenHash);
  }

  /** Swaps a token for a new one with the same expiry. Gives `undefined` if it has gone. */
  async replace(tokenHash: string): Promise<string | undefined> {
    const { credentials, secrets } = this.#parts;
    const token = secrets.makeToken();
    const isReplaced = await credentials.replaceToken?.(tokenHash, secrets.hashToken(token));
    this.#revokedCount++;
    this.#remembered.delete(tokenHash);
    return isReplaced ? token : undefined;
  }

  /** Call it once the store has deleted some of an account's tokens, or with `undefined`, of any account's. */
  forget(accountId: string | undefined): void {
    this.#revokedCount++;
    if (accountId === undefined) this.#remembered.clear();
    for (const [tokenHash, { account }] of this.#remembered) {
      if (account.accountId === accountId) this.#remembered.delete(tokenHash);
    }
  }

  #remember(tokenHash: string, account: StoredAccount, untilMs: number): void {
    this.#remembered.set(tokenHash, { account, untilMs });
    if (this.#remembered.size <= MAX_REMEMBERED) return;
    const [oldest] = this.#remembered.keys();
    if (oldest !== undefined) this.#remembered.delete(oldest);
  }
}
