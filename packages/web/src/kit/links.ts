const BEGUN = 'applejack.outside-login';

/** The value of `#name=` in the address, if it is there. */
export function linkCode(name: string): string | undefined {
  return new URLSearchParams(location.hash.slice(1)).get(name) ?? undefined;
}

/** Takes a used code out of the address, and so out of the history. */
export function forgetLink(): void {
  history.replaceState(null, '', location.pathname + location.search);
}

/** Notes that this tab is leaving to log in elsewhere, and keeps the link that it was opened with. */
export function beginOutsideLogin(): void {
  sessionStorage.setItem(BEGUN, location.hash.slice(1));
}

const begunWith = sessionStorage.getItem(BEGUN);
sessionStorage.removeItem(BEGUN);

/** What an outside login came back with. Any other link could log its reader in as its sender, or lie to them. */
function takeReturned(name: string, restored: readonly string[]): string | undefined {
  const value = linkCode(name);
  if (value === undefined) return undefined;
  forgetLink();
  if (begunWith === null) return undefined;
  const codes = [...new URLSearchParams(begunWith)].filter(([key]) => restored.includes(key));
  if (codes.length) history.replaceState(null, '', `#${new URLSearchParams(codes).toString()}`);
  return value;
}

/** The token that an outside login returned. An owner link is put back in the address, to be claimed. */
export const takeReturnedToken = (): string | undefined => takeReturned('token', ['owner']);

/** Why an outside login was refused. An invitation or an owner link is put back, for another try. */
export const takeReturnedRefusal = (): string | undefined =>
  takeReturned('refused', ['invitation', 'owner']);
