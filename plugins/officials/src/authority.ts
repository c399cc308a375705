import type { Phrase } from '@applejack/core';
import { Authorities, WarrantKind, type Power } from '@applejack/law';
import type { Deps } from './deps.ts';
import { NeedsArrestWarrant, NeedsWarrant } from './messages.ts';
import { LEADERS, OFFICIALS, POLICE, servesAs } from './offices.ts';
import { Lockdowns, TOWN } from './tables.ts';

interface Grant {
  readonly to: readonly string[];
  /** What must be true of the subject, and what is said if it is not. */
  readonly needs?: readonly [holds: (subjectId: string) => boolean, otherwise: Phrase];
}

/** Says which office has which of the law's powers, and over whom. */
export function grantPowers(deps: Deps): void {
  const { jobs, law, registries, store, world } = deps;
  const { shelters } = deps.settings;
  const lockdowns = store.open(Lockdowns);

  function breaksLockdown(id: string): boolean {
    if (!lockdowns.get(TOWN)?.isInForce || servesAs(jobs, id, OFFICIALS)) return false;
    return !world
      .placesAt(id)
      .some((place) => shelters.includes(place.kind) && world.distanceTo(id, place) === 0);
  }

  const hasWarrant = (id: string): boolean =>
    WarrantKind.options.some((kind) => law.warrantFor(id, kind));
  const isArrestable = (id: string): boolean =>
    law.warrantFor(id, 'arrest') !== undefined || breaksLockdown(id);
  const isSearchable = (id: string): boolean =>
    hasWarrant(id) || breaksLockdown(id) || law.isRestrained(id) || law.isJailed(id);

  const grants: Record<Power, Grant> = {
    'read-records': { to: OFFICIALS },
    'issue-warrant': { to: LEADERS },
    'revoke-warrant': { to: LEADERS },
    release: { to: LEADERS },
    restrain: { to: POLICE, needs: [isArrestable, NeedsArrestWarrant()] },
    jail: { to: POLICE, needs: [isArrestable, NeedsArrestWarrant()] },
    unrestrain: { to: POLICE },
    search: { to: POLICE, needs: [isSearchable, NeedsWarrant()] },
    confiscate: { to: POLICE, needs: [isSearchable, NeedsWarrant()] },
    'handle-evidence': { to: POLICE },
    ram: { to: POLICE, needs: [hasWarrant, NeedsWarrant()] },
  };

  registries.open(Authorities).add(({ characterId, power, subjectId }) => {
    const { to, needs } = grants[power];
    if (!servesAs(jobs, characterId, to)) return undefined;
    if (!needs) return 'allow';
    const [holds, otherwise] = needs;
    return subjectId !== undefined && holds(subjectId) ? 'allow' : { deny: otherwise };
  });
}
