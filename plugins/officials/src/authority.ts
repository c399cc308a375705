import type { Phrase } from '@applejack/core';
import { Authorities, WarrantKind, type Power } from '@applejack/law';
import { createIsArrestable } from './arrests.ts';
import type { Deps } from './deps.ts';
import { NeedsArrestWarrant, NeedsWarrant } from './messages.ts';
import { LEADERS, OFFICIALS, POLICE, servesAs } from './offices.ts';
import { Arrests } from './tables.ts';

interface Grant {
  readonly to: readonly string[];
  /** What must be true of the subject, and what is said if it is not. */
  readonly needs?: readonly [holds: (subjectId: string) => boolean, otherwise: Phrase];
}

/** Says which office has which of the law's powers, and over whom. */
export function grantPowers(deps: Deps): void {
  const { jobs, law, registries, store } = deps;
  const arrests = store.open(Arrests);
  const isArrestable = createIsArrestable(deps);

  const hasWarrant = (id: string): boolean =>
    WarrantKind.options.some((kind) => law.warrantFor(id, kind));
  const isJailable = (id: string): boolean =>
    isArrestable(id) || (law.isRestrained(id) && arrests.get(id) !== undefined);
  const isSearchable = (id: string): boolean =>
    hasWarrant(id) || isArrestable(id) || law.isRestrained(id) || law.isJailed(id);

  const grants: Record<Power, Grant> = {
    'read-records': { to: OFFICIALS },
    'issue-warrant': { to: LEADERS },
    'revoke-warrant': { to: LEADERS },
    release: { to: LEADERS },
    restrain: { to: POLICE, needs: [isArrestable, NeedsArrestWarrant()] },
    jail: { to: POLICE, needs: [isJailable, NeedsArrestWarrant()] },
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
