import type { IssuedCode } from '../services.ts';
import type { SteadyClock } from './steady-clock.ts';
import type { OpenVault } from './vault.ts';

const LIFETIME_MS = 10 * 60_000;
const LENGTH = 10;

/** Keeps the letters and digits that cannot be mistaken for each other. */
const plain = (text: string): string => text.toUpperCase().replace(/[^A-HJ-NP-Z2-9]/g, '');

/** Codes that are short enough to type into a game. They are kept in memory only, oldest first. */
export class LinkCodes {
  readonly #vault: OpenVault;
  readonly #clock: SteadyClock;
  readonly #issued = new Map<string, { accountId: string; expiresAtMs: number }>();
  readonly #byAccount = new Map<string, string>();

  constructor(vault: OpenVault, clock: SteadyClock) {
    this.#vault = vault;
    this.#clock = clock;
  }

  issue(accountId: string): IssuedCode {
    this.end(accountId);
    this.#sweep();
    let code = '';
    while (code.length < LENGTH) code += plain(this.#vault().secrets.makeToken());
    code = code.slice(0, LENGTH);
    const expiresAtMs = Math.ceil(this.#clock.realNow()) + LIFETIME_MS;
    this.#issued.set(code, { accountId, expiresAtMs });
    this.#byAccount.set(accountId, code);
    return { code: `${code.slice(0, LENGTH / 2)}-${code.slice(LENGTH / 2)}`, expiresAtMs };
  }

  /** Takes the code in any letter case, with any spaces and hyphens. */
  accountOf(typed: string): string | undefined {
    this.#sweep();
    return this.#issued.get(plain(typed))?.accountId;
  }

  end(accountId: string): void {
    this.#issued.delete(this.#byAccount.get(accountId) ?? '');
    this.#byAccount.delete(accountId);
  }

  #sweep(): void {
    for (const { accountId, expiresAtMs } of this.#issued.values()) {
      if (expiresAtMs > this.#clock.realNow()) return;
      this.end(accountId);
    }
  }
}
