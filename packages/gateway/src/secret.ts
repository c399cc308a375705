import { createHash, timingSafeEqual } from 'node:crypto';

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

/** Compares in constant time. An absent or empty secret matches nothing. */
export function isSecret(offered: string, secret: string | undefined): boolean {
  return !!secret && timingSafeEqual(digest(offered), digest(secret));
}
