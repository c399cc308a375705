/**
 * Keeps `max` of a list at most, in its order. Each kind gets an equal share, and what one leaves unused
 * goes to the rest, so no number of things of one kind hides those of another.
 */
export function fairShare<T extends { readonly kind: string }>(
  all: readonly T[],
  max: number,
): readonly T[] {
  if (all.length <= max) return all;
  const counts = new Map<string, number>();
  const ranked = all.map((each) => {
    const rank = counts.get(each.kind) ?? 0;
    counts.set(each.kind, rank + 1);
    return { each, rank };
  });
  ranked.sort((a, b) => a.rank - b.rank);
  const kept = new Set(ranked.slice(0, max).map(({ each }) => each));
  return all.filter((each) => kept.has(each));
}
