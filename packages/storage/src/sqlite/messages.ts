/** A statement for the thread that holds the connection. Null asks it to close and end. */
export type Request = { readonly sql: string; readonly parameters: readonly unknown[] } | null;

/** Answers come in the order of the requests. */
export type Answer<R = unknown> =
  { readonly rows: R[] } | { readonly code: string; readonly message: string };
