interface Keyed {
  readonly kind: string;
  readonly id: string;
}

/** An order that does not change as a viewer moves, which keeps the differences between lists small. */
export function byKindAndId(a: Keyed, b: Keyed): number {
  return (a.kind === b.kind ? a.id < b.id : a.kind < b.kind) ? -1 : 1;
}
