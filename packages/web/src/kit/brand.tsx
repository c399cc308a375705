import type { JSX } from 'preact';

// The server writes the town's look into the page's head.
const meta = (name: string): string | undefined =>
  document.querySelector<HTMLMetaElement>(`meta[name="${name}"]`)?.content;

export const townName = (): string => meta('application-name') ?? 'Applejack';
export const townDescription = (): string | undefined => meta('description');
export const townBackdrop = (): string | undefined => meta('backdrop');

/** The town's logo and name. */
export function Brand(): JSX.Element {
  return (
    <h1 class="brand">
      <img src={document.querySelector<HTMLLinkElement>('link[rel="icon"]')?.href} alt="" />
      <span>{townName()}</span>
    </h1>
  );
}
