const BEGUN = 'applejack.outside-login';

/** The value of `#name=` in the address, if it is there. */
export function linkCode(name: string): string | undefined {
  return new URLSearchParams(location.hash.slice(1)).get(name) ?? undefined;
}

/** Takes a used code out of the address, and so out of the history. */
export function forgetLink(): void {
  history.replaceState(null, '', location.pathname + location.search);
}

/** Notes that this tab is leaving to log in elsewhere. */
export function beginOutsideLogin(): void {
  sessionStorage.setItem(BEGUN, 'yes');
}

/** The token that an outside login returned. Any other link could log its reader in as its sender. */
export function takeReturnedToken(): string | undefined {
  const token = linkCode('token');
  const wasBegunHere = sessionStorage.getItem(BEGUN) !== null;
  sessionStorage.removeItem(BEGUN);
  if (token !== undefined) forgetLink();
  return wasBegunHere ? token : undefined;
}
