import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto';
import type { Clock } from '@applejack/core';
import { z } from 'zod';

const LIFETIME_SECONDS = 600;
const [CIPHER, IV_BYTES, TAG_BYTES] = ['aes-256-gcm', 12, 16] as const;

const Pending = z.object({
  invitation: z.string().optional(),
  /** The town's token of a player who is linking. */
  token: z.string().optional(),
});
/** What a login must remember while the player is at Discord. */
export type Pending = z.output<typeof Pending>;
const Sealed = Pending.extend({ untilMs: z.number() });

/**
 * Binds OAuth's `state` to the browser that began the login. The cookie carries the pending login,
 * encrypted, so the server keeps nothing and a flood of starts displaces nobody.
 */
export class StateCookie {
  readonly #key = randomBytes(32);
  readonly #clock: Clock;
  readonly #name: string;
  readonly #attributes: string;

  constructor(clock: Clock, isHttps: boolean) {
    this.#clock = clock;
    // The prefix keeps a neighbouring subdomain from planting a cookie of its own.
    this.#name = `${isHttps ? '__Host-' : ''}applejack-discord`;
    const scope = isHttps ? 'Path=/; Secure' : 'Path=/api/plugins/discord';
    this.#attributes = `${scope}; HttpOnly; SameSite=Lax`;
  }

  /** Gives a new `state`, and the `Set-Cookie` header that goes with it. */
  issue(pending: Pending): { state: string; cookie: string } {
    const state = randomBytes(24).toString('base64url');
    const iv = randomBytes(IV_BYTES);
    const cipher = createCipheriv(CIPHER, this.#key, iv).setAAD(Buffer.from(state));
    const text = JSON.stringify({
      ...pending,
      untilMs: this.#clock.now() + LIFETIME_SECONDS * 1000,
    });
    const sealed = Buffer.concat([iv, cipher.update(text), cipher.final(), cipher.getAuthTag()]);
    return { state, cookie: this.#header(sealed.toString('base64url'), LIFETIME_SECONDS) };
  }

  /** Gives `undefined` unless the `Cookie` header has the one that was issued with `state`, still fresh. */
  read(cookies: string, state: string): Pending | undefined {
    const start = `${this.#name}=`;
    const found = cookies.split(/;\s*/).find((cookie) => cookie.startsWith(start)) ?? '';
    const sealed = Buffer.from(found.slice(start.length), 'base64url');
    try {
      const iv = sealed.subarray(0, IV_BYTES);
      const cipher = createDecipheriv(CIPHER, this.#key, iv, { authTagLength: TAG_BYTES });
      cipher.setAAD(Buffer.from(state)).setAuthTag(sealed.subarray(-TAG_BYTES));
      const body = sealed.subarray(IV_BYTES, -TAG_BYTES);
      const text = Buffer.concat([cipher.update(body), cipher.final()]).toString();
      const pending = Sealed.parse(JSON.parse(text));
      return pending.untilMs > this.#clock.now() ? pending : undefined;
    } catch {
      return undefined;
    }
  }

  /** The `Set-Cookie` header that deletes it. */
  clear(): string {
    return this.#header('', 0);
  }

  #header(value: string, seconds: number): string {
    return `${this.#name}=${value}; Max-Age=${seconds}; ${this.#attributes}`;
  }
}
