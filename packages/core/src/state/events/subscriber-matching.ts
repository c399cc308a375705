/** What tells one of a plugin's durable subscribers from its others on the same event. */
export interface Identity {
  /** Of the plugin's code and settings. While it is the same, so is the order of subscribing. */
  readonly version?: string;
  readonly turn?: number;
  /** The handler's name, if it has one. */
  readonly name?: string;
  /** A digest of the handler's code. Absent from a queue whose subscriber is not known yet. */
  readonly code?: string;
}

/** In order of certainty. */
const MATCHERS: readonly ((identity: Identity) => string | undefined)[] = [
  ({ version, turn }): string | undefined => version && `${version} ${String(turn)}`,
  ({ name }): string | undefined => name,
  ({ code }): string | undefined => code,
];

/** Pairs subscribers with the queues that are surely theirs. The rest of each are left out. */
export function matchQueues<S extends Identity, Q extends Identity>(
  subscribers: readonly S[],
  queues: readonly Q[],
): Map<S, Q> {
  const pairs = new Map<S, Q>();
  for (const keyOf of MATCHERS) {
    const taken = new Set(pairs.values());
    const [open, free] = [
      subscribers.filter((each) => !pairs.has(each)),
      queues.filter((each) => !taken.has(each)),
    ];
    for (const subscriber of open) {
      const key = keyOf(subscriber);
      const [queue, other] = key ? free.filter((each) => keyOf(each) === key) : [];
      const isAlone = open.filter((each) => keyOf(each) === key).length === 1;
      if (queue && !other && isAlone) pairs.set(subscriber, queue);
    }
  }
  return pairs;
}
