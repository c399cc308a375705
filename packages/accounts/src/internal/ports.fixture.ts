import { supplyPort } from '@applejack/core/host';
import { CredentialStore, Secrets, memoryCredentials } from '../index.ts';

/** Ports in memory, which count the work that they are asked for. */
export function memoryPorts() {
  const store = memoryCredentials();
  /** The ids of the accounts that were stored. */
  const accounts = new Set<string>();
  const counts = { hashings: 0, tokenLookUps: 0, tokensMade: 0 };

  const credentials: CredentialStore = {
    ...store,
    async createAccount(account, identity) {
      const result = await store.createAccount(account, identity);
      if (result === 'created') accounts.add(account.accountId);
      return result;
    },
    findToken(tokenHash) {
      counts.tokenLookUps++;
      return store.findToken(tokenHash);
    },
  };

  const secrets: Secrets = {
    hashPassword(password) {
      counts.hashings++;
      return Promise.resolve(`secret-hash of ${password}`);
    },
    verifyPassword: async (password, hash) => (await secrets.hashPassword(password)) === hash,
    makeToken: () => `secret-token-${++counts.tokensMade}`,
    hashToken: (token) => `secret-hash of ${token}`,
  };

  const ports = [supplyPort(CredentialStore, credentials), supplyPort(Secrets, secrets)];
  return { ports, credentials, secrets, accounts, counts };
}
