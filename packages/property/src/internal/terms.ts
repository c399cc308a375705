import type { Door } from '@applejack/world';
import { z } from 'zod';
import type { Deps } from './deps.ts';
import { Amount } from './settings.ts';

/** Tiled saves a property as text unless it is given a type. */
const Written = z.union([Amount, z.string().trim().regex(/^\d+$/).transform(Number).pipe(Amount)]);
const OwnTerms = z.object({ price: Written, refund: Written, tax: Written }).partial();

/** What a property costs, fetches and is taxed, before any policy. */
export type Terms = Readonly<Record<'price' | 'refund' | 'tax', number>>;

const parsed = new WeakMap<Door, z.output<typeof OwnTerms> | undefined>();

/** Each tick asks about the doors that walkers are near, so a door is parsed once. */
function writtenOn(door: Door): z.output<typeof OwnTerms> | undefined {
  if (!parsed.has(door)) parsed.set(door, OwnTerms.safeParse(door.properties).data);
  return parsed.get(door);
}

/** A door's own terms, over the town's. There are none if it has a mistake in them. */
export function termsOf({ settings }: Deps, doors: readonly Door[]): Terms | undefined {
  let own: z.output<typeof OwnTerms> = {};
  for (const door of doors) {
    const written = writtenOn(door);
    if (!written) return undefined;
    own = { ...own, ...written };
  }
  const { price = settings.price, tax = settings.tax } = own;
  const { refund = Math.floor((price * settings.refund) / (settings.price || 1)) } = own;
  return refund <= price ? { price, refund, tax } : undefined;
}

export function warnOfBadTerms(deps: Deps): void {
  const { log, world } = deps;
  for (const { id } of world.doors()) {
    if (!termsOf(deps, world.linkedDoors(id)))
      log.warn(
        `The door "${id}" is not for sale. Its price, refund and tax must be whole numbers such as 12000, and the refund no more than the price.`,
      );
  }
}
