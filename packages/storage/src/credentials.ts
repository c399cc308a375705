import type { CredentialStore, Identity } from '@applejack/accounts';
import type { Sql } from './format.ts';

const IDENTITY_TAKEN = new Error('The identity is taken.');

async function addIdentity(
  sql: Sql,
  accountId: string,
  { provider, subject }: Identity,
  passwordHash: string | null,
): Promise<boolean> {
  const added = await sql
    .insertInto('identities')
    .values({ provider, subject, account_id: accountId, password_hash: passwordHash })
    .onConflict((conflict) => conflict.doNothing())
    .returning('subject')
    .execute();
  return added.length > 0;
}

/** Accounts, password hashes and token hashes, in tables of their own outside the journal. */
export function credentialsIn(sql: Sql): CredentialStore {
  return {
    async createAccount({ accountId, name, nameKey }, identity) {
      try {
        return await sql.transaction().execute(async (transaction) => {
          const added = await transaction
            .insertInto('accounts')
            .values({ id: accountId, name, name_key: nameKey })
            .onConflict((conflict) => conflict.column('name_key').doNothing())
            .returning('id')
            .execute();
          if (!added.length) return 'name-taken';
          if (!(await addIdentity(transaction, accountId, identity, identity.passwordHash)))
            throw IDENTITY_TAKEN;
          return 'created';
        });
      } catch (error) {
        if (error === IDENTITY_TAKEN) return 'identity-taken';
        throw error;
      }
    },

    linkIdentity: (accountId, identity) => addIdentity(sql, accountId, identity, null),

    findIdentity: ({ provider, subject }) =>
      sql
        .selectFrom('identities')
        .innerJoin('accounts', 'accounts.id', 'account_id')
        .select(['account_id as accountId', 'name', 'password_hash as passwordHash'])
        .where('provider', '=', provider)
        .where('subject', '=', subject)
        .executeTakeFirst(),

    async addToken({ tokenHash, accountId, expiresAtMs }) {
      await sql
        .insertInto('tokens')
        .values({ hash: tokenHash, account_id: accountId, expires_at_ms: Math.floor(expiresAtMs) })
        .execute();
    },

    findToken: (tokenHash) =>
      sql
        .selectFrom('tokens')
        .innerJoin('accounts', 'accounts.id', 'account_id')
        .select(['account_id as accountId', 'name', 'expires_at_ms as expiresAtMs'])
        .where('hash', '=', tokenHash)
        .executeTakeFirst(),

    async deleteToken(tokenHash) {
      await sql.deleteFrom('tokens').where('hash', '=', tokenHash).execute();
    },

    async deleteExpiredTokens(nowMs) {
      await sql.deleteFrom('tokens').where('expires_at_ms', '<=', nowMs).execute();
    },
  };
}
