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

const wasBegunHere = sessionStorage.getItem(BEGUN) !== null;
sessionStorage.removeItem(BEGUN);

/** What an outside login came back with. Any other link could log its reader in as its sender, or lie to them. */
function takeReturned(name: string): string | undefined {
  const value = linkCode(name);
  if (value !== undefined) forgetLink();
  return wasBegunHere ? value : undefined;
}

/** The token that an outside login returned. */
export const takeReturnedToken = (): string | undefined => takeReturned('token');

/** Why an outside login was refused. */
export const takeReturnedRefusal = (): string | undefined => takeReturned('refused');
