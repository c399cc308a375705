import { Refusal } from '@applejack/core';
import { TokenListeners, type Handovers, type IssuedCode, type Login } from '../services.ts';
import type { Deps } from './deps.ts';
import type { Entry } from './entry.ts';
import { WrongHandover } from './messages.ts';
import type { SteadyClock } from './steady-clock.ts';
import type { OpenVault } from './vault.ts';

const LIFETIME_MS = 60_000;

export function createHandovers(
  { accounts }: Deps,
  vault: OpenVault,
  entry: Entry,
  clock: SteadyClock,
): Handovers {
  const admit: Handovers['admit'] = ({ accountId, name }) => {
    entry.proposeReturn({ accountId, name }, 'handover');
    accounts.admit({ accountId, name });
  };

  return {
    admit,

    async issue(token, audience): Promise<IssuedCode> {
      const { credentials, secrets } = vault();
      const [tokenHash, code] = [secrets.hashToken(token), secrets.makeToken()];
      const expiresAtMs = Math.ceil(clock.realNow()) + LIFETIME_MS;
      await credentials.deleteCodes('handover', tokenHash);
      await vault().addCode('handover', tokenHash, expiresAtMs, JSON.stringify([audience, code]));
      return { code, expiresAtMs };
    },

    async redeem(code, audience): Promise<Login> {
      const { credentials, tokens } = vault();
      const tokenHash = await vault().subjectOf('handover', JSON.stringify([audience, code]));
      const found = tokenHash === undefined ? undefined : await credentials.findToken(tokenHash);
      if (!tokenHash || !found || found.expiresAtMs <= clock.realNow())
        throw new Refusal(WrongHandover());
      admit(found);
      await credentials.deleteCodes('handover', tokenHash);
      // This one statement decides between two uses of a code, and between a use and a revocation.
      const token = await tokens.replace(tokenHash);
      if (token === undefined) throw new Refusal(WrongHandover());
      return { token, accountId: found.accountId };
    },
  };
}

/** Acts at once on a logout, a revocation or a change of password in another world. Gives the way to stop. */
export function followEndedTokens(
  { registries }: Deps,
  vault: OpenVault,
): (() => void) | undefined {
  const listeners = registries.open(TokenListeners);
  return vault().credentials.onTokensEnded?.((accountId) => {
    vault().tokens.forget(accountId);
    listeners.forEachIsolated((listener) => listener(accountId));
  });
}
