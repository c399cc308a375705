import { Refusal, defineTable } from '@applejack/core';
import { z } from 'zod';
import type { Container, OwnedContainer } from '../services.ts';
import { MAX_SLOTS } from './bounds.ts';
import type { Deps } from './deps.ts';
import type { Ground } from './ground.ts';
import { InvalidContainer, NotEmpty, UnknownContainer } from './messages.ts';
import type { Stacks } from './stacks.ts';

const PILE_SLOTS = 100;

/** Only the containers of other modules and plugins. The rest follow from settings and content. */
const OwnedRows = defineTable({
  name: 'inventory.containers',
  row: z.object({ id: z.string(), slots: z.int(), maxWeight: z.number().nullable() }),
});

const Wanted = z.object({
  // The dot keeps it apart from the built-in kinds.
  kind: z
    .string()
    .max(100)
    .regex(/^[^:.]+\.[^:]+$/),
  key: z.string().min(1).max(100),
  slots: z.int().min(1).max(MAX_SLOTS),
  maxWeight: z.number().min(0).optional(),
});

type Limits = Pick<Container, 'slots' | 'maxWeight'>;

export interface Containers {
  get(containerId: string): Container | undefined;
  require(containerId: string): Container;
  /** The container, then each one around it. Empty if there is no such container. */
  chain(containerId: string): Container[];
  /** The last of the chain. */
  outermost(containerId: string): Container | undefined;
  put(container: OwnedContainer): string;
  delete(containerId: string): void;
}

export function createContainers(deps: Deps, stacks: Stacks, ground: Ground): Containers {
  const { characters, items, settings, store } = deps;
  const owned = store.open(OwnedRows);

  function limitsOfBag(stackId: string): Limits | undefined {
    const stack = stacks.get(stackId);
    if (!stack) return undefined;
    const bag = stack.count === 1 ? items.get(stack.item)?.bag : undefined;
    // What has stopped being a bag can still be emptied.
    return bag ?? (stacks.hasContents(stack) ? { slots: 0, maxWeight: 0 } : undefined);
  }

  function limitsOf(id: string, kind: string, key: string): Limits | undefined {
    switch (kind) {
      case 'carried':
        return characters.get(key) && settings;
      case 'claim-box':
        return characters.get(key) && { slots: null, maxWeight: null };
      case 'ground':
        return ground.has(id) ? { slots: PILE_SLOTS, maxWeight: null } : undefined;
      case 'bag':
        return limitsOfBag(key);
      default:
        return owned.get(id);
    }
  }

  function get(id: string): Container | undefined {
    const colon = id.indexOf(':');
    if (colon < 0) return undefined;
    const kind = id.slice(0, colon);
    const key = id.slice(colon + 1);
    const limits = limitsOf(id, kind, key);
    return limits && { id, kind, key, slots: limits.slots, maxWeight: limits.maxWeight };
  }

  function chain(containerId: string): Container[] {
    const container = get(containerId);
    if (container?.kind !== 'bag') return container ? [container] : [];
    return [container, ...chain(stacks.require(container.key).containerId)];
  }

  return {
    get,
    chain,
    outermost: (containerId) => chain(containerId).at(-1),

    require(containerId): Container {
      const container = get(containerId);
      if (!container) throw new Refusal(UnknownContainer());
      return container;
    },

    put(container): string {
      const { data } = Wanted.safeParse(container);
      if (!data) throw new Refusal(InvalidContainer({ max: MAX_SLOTS }));
      const { kind, key, slots, maxWeight = null } = data;
      return store.transact(
        'inventory.put-container',
        () => owned.put({ id: `${kind}:${key}`, slots, maxWeight }).id,
      );
    },

    delete(containerId): void {
      if (!owned.get(containerId)) throw new Refusal(UnknownContainer());
      if (!stacks.isEmpty(containerId)) throw new Refusal(NotEmpty());
      store.transact('inventory.delete-container', () => owned.delete(containerId));
    },
  };
}
