/** The folder that `applejack init` copies by default. */
export const starterTown: URL = new URL('../town/', import.meta.url);

/** The towns that `applejack init --template` can copy, by name. */
export const townTemplates: ReadonlyMap<string, URL> = new Map([
  ['starter', starterTown],
  ['hamlet', new URL('../hamlet/', import.meta.url)],
]);

/** The folders of the packages that the starter town lists in `server.bundledPlugins`. */
export const firstPartyPlugins: readonly URL[] = [
  import.meta.resolve('@applejack/apartments'),
  import.meta.resolve('@applejack/billing'),
  import.meta.resolve('@applejack/combat'),
  import.meta.resolve('@applejack/contraband'),
  import.meta.resolve('@applejack/duality'),
  import.meta.resolve('@applejack/errands'),
  import.meta.resolve('@applejack/officials'),
  import.meta.resolve('@applejack/phone'),
  import.meta.resolve('@applejack/richer-economy'),
  import.meta.resolve('@applejack/robbery'),
].map((entry) => new URL('..', entry));
