import { Refusal } from '@applejack/core';
import {
  ContainerAccessRules,
  type ContainerAccessRule,
  Inventory,
  type TransferPolicy,
} from '../services.ts';
import type { Deps } from './deps.ts';
import { ClaimsOnly, NoAccess } from './messages.ts';
import type { Stock } from './stock.ts';

/** The one movement by which a character may put items where it cannot look. */
export const GIVE_REASON = 'inventory.give';

/** A bag opens to whoever can open what it is in, unless a rule denies the bag itself. */
export function createMayOpen({ registries }: Deps, { containers }: Stock): Inventory['mayOpen'] {
  const rules = registries.open(ContainerAccessRules);
  return (characterId, containerId) => {
    const verdicts = containers.chain(containerId).map((container) => {
      const given: ReturnType<ContainerAccessRule>[] = [];
      rules.forEachIsolated((rule) => given.push(rule(characterId, container)));
      return given;
    });
    return !verdicts.flat().includes('deny') && (verdicts.at(-1)?.includes('allow') ?? false);
  };
}

export function addOwnAccessRules({ registries }: Deps, { ground }: Stock): void {
  const rules = registries.open(ContainerAccessRules);
  rules.add((characterId, { id, kind, key }) => {
    const isOwn = (kind === 'carried' || kind === 'claim-box') && key === characterId;
    return isOwn || (kind === 'ground' && ground.isInReach(characterId, id)) ? 'allow' : undefined;
  });
}

export function createTransferPolicy(deps: Deps, { containers }: Stock): TransferPolicy {
  const { world } = deps;
  return {
    check({ from, to, by, reason }): void {
      if (by === null) return;
      const inventory = deps.inventory;
      if (from !== null && !inventory.mayOpen(by, from)) throw new Refusal(NoAccess());
      if (to === null) return;

      const { kind, key } = containers.require(to);
      if (reason === GIVE_REASON && kind === 'carried') {
        world.requireReach(by, key);
        return;
      }
      if (!inventory.mayOpen(by, to)) throw new Refusal(NoAccess());
      // A claim box has no limits, so it would otherwise be free storage.
      if (containers.outermost(to)?.kind === 'claim-box') throw new Refusal(ClaimsOnly());
    },
  };
}
