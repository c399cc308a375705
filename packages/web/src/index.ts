/** The folder of the built page, for a server to serve at `/`. */
export const webRoot: URL = new URL('../dist/page/', import.meta.url);
