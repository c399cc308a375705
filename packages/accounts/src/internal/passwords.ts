import { Refusal } from '@applejack/core';
import { nameKey } from '../contract.ts';
import type { Identity } from '../ports.ts';
import { InvalidPassword } from './messages.ts';

const PASSWORD_LENGTH = { min: 8, max: 256 };

export function checkPassword(password: string): void {
  const { min, max } = PASSWORD_LENGTH;
  const { length } = Array.from(password);
  if (length < min || length > max) throw new Refusal(InvalidPassword(PASSWORD_LENGTH));
}

/** The same password, typed on another keyboard, may arrive in another Unicode form. */
export const typed = (password: string): string => password.normalize('NFKC');

export const byPassword = (name: string): Identity => ({
  provider: 'password',
  subject: nameKey(name),
});
