import { createHash, randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import type { Secrets } from '@applejack/accounts';

/** scrypt's N, r and p: 32 MB of memory, three times over. Each hash records its own, so they can rise. */
const COST = [2 ** 15, 8, 3];
const KEY_BYTES = 32;

/** Runs on Node's thread pool. */
function derive(
  password: string,
  salt: string,
  [N = 0, r = 0, p = 0]: readonly number[],
): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    scrypt(password, salt, KEY_BYTES, { N, r, p, maxmem: 256 * N * r }, (error, key) => {
      if (error) reject(error);
      else resolve(key);
    });
  });
}

export const SECRETS: Secrets = {
  async hashPassword(password) {
    const salt = randomBytes(16).toString('base64url');
    const key = await derive(password, salt, COST);
    return ['scrypt', COST.join(','), salt, key.toString('base64url')].join('$');
  },

  async verifyPassword(password, passwordHash) {
    const [, cost = '', salt = '', key = ''] = passwordHash.split('$');
    return timingSafeEqual(
      await derive(password, salt, cost.split(',').map(Number)),
      Buffer.from(key, 'base64url'),
    );
  },

  makeToken: () => randomBytes(32).toString('base64url'),
  hashToken: (token) => createHash('sha256').update(token).digest('base64url'),
};
