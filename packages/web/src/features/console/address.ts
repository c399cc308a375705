import { useEffect, useState } from 'preact/hooks';

/** What the console shows. It is kept in the fragment, so that links and the back button work. */
export type Address = Readonly<Record<string, string | undefined>>;

export function linkTo(address: Address): string {
  const fields = Object.entries(address).flatMap(([key, value]) => (value ? [[key, value]] : []));
  return `#${new URLSearchParams(fields).toString()}`;
}

export function goTo(address: Address): void {
  location.hash = linkTo(address);
}

export function useAddress(): Address {
  const [, setHash] = useState('');
  useEffect(() => {
    const follow = (): void => {
      setHash(location.hash);
      scrollTo(0, 0);
    };
    follow();
    addEventListener('hashchange', follow);
    return (): void => removeEventListener('hashchange', follow);
  }, []);
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}
