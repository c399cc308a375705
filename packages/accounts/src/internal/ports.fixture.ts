import { supplyPort } from '@applejack/core/host';
import { CredentialStore, Secrets, type Identity, type StoredToken } from '../index.ts';

/** Ports in memory, which count the work that they are asked for. */
export function memoryPorts() {
  const accounts = new Map<string, { accountId: string; name: string; nameKey: string }>();
  const identities = new Map<string, { accountId: string; passwordHash: string | null }>();
  const tokens = new Map<string, StoredToken>();
  const counts = { hashings: 0, tokenLookUps: 0, tokensMade: 0 };
  const keyOf = ({ provider, subject }: Identity) => `${provider} ${subject}`;
  const named = <T extends { accountId: string }>(row: T | undefined) =>
    row && { ...row, name: accounts.get(row.accountId)?.name ?? '' };

  const credentials: CredentialStore = {
    createAccount(account, identity) {
      if (identities.has(keyOf(identity))) return Promise.resolve('identity-taken');
      if ([...accounts.values()].some(({ nameKey }) => nameKey === account.nameKey)) {
        return Promise.resolve('name-taken');
      }
      accounts.set(account.accountId, account);
      identities.set(keyOf(identity), { ...identity, accountId: account.accountId });
      return Promise.resolve('created');
    },
    linkIdentity(accountId, identity) {
      const isFree = !identities.has(keyOf(identity));
      if (isFree) identities.set(keyOf(identity), { accountId, passwordHash: null });
      return Promise.resolve(isFree);
    },
    findIdentity: (identity) => Promise.resolve(named(identities.get(keyOf(identity)))),
    addToken(token) {
      tokens.set(token.tokenHash, token);
      return Promise.resolve();
    },
    findToken(tokenHash) {
      counts.tokenLookUps++;
      return Promise.resolve(named(tokens.get(tokenHash)));
    },
    deleteToken(tokenHash) {
      tokens.delete(tokenHash);
      return Promise.resolve();
    },
    deleteExpiredTokens(nowMs) {
      for (const [hash, token] of tokens) if (token.expiresAtMs <= nowMs) tokens.delete(hash);
      return Promise.resolve();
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
  return { ports, credentials, accounts, tokens, counts };
}
