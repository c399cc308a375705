import { AccountRole } from '../contract.ts';

export function rankOf(role: AccountRole): number {
  return AccountRole.options.indexOf(role);
}

export function isAtLeast(role: AccountRole, least: AccountRole): boolean {
  return rankOf(role) >= rankOf(least);
}
