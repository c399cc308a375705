import type { CharacterActor, Frozen } from '@applejack/core';
import type { z } from 'zod';
import { LawStatusView, RecordsView, evidenceId } from '../contract.ts';
import type { Power } from '../services.ts';
import { authorise } from './authority.ts';
import type { Deps } from './deps.ts';
import { createWhyNotHandle } from './evidence.ts';
import { Lockers, Restraints, Sentences } from './tables.ts';

const MAX_LISTED = 100;

export type Records = Frozen<z.input<typeof RecordsView.output>>;

/** What the views answer, for the panels to draw. */
export interface Readers {
  status(characterId: string): Omit<z.input<typeof LawStatusView.output>, 'canReadRecords'>;
  records(actor: CharacterActor): Records;
}

export function showLaw(deps: Deps): Readers {
  const { characters, law, messages, store, views } = deps;
  const lockers = store.open(Lockers);
  const restraints = store.open(Restraints);
  const sentences = store.open(Sentences);
  const whyNotHandle = createWhyNotHandle(deps);

  function person(characterId: string): { characterId: string; name: string } {
    return { characterId, name: characters.require(characterId).name };
  }

  const status: Readers['status'] = (characterId) => ({
    wanted: law.warrantFor(characterId, 'arrest') ?? null,
    restrainedUntilMs: restraints.get(characterId)?.endsAtMs ?? null,
    jailedUntilMs: sentences.get(characterId)?.endsAtMs ?? null,
  });

  const records: Readers['records'] = ({ characterId, locale }) => {
    authorise(law, { characterId, power: 'read-records' });
    const may = (power: Power, subjectId?: string): boolean =>
      !law.whyNot({ characterId, power, subjectId });
    return {
      canIssueWarrants: may('issue-warrant'),
      warrants: law
        .warrants()
        .slice(0, MAX_LISTED)
        .map((warrant) => ({
          ...warrant,
          ...person(warrant.characterId),
          canRevoke: may('revoke-warrant', warrant.characterId),
        })),
      // Those in the world come first, so that prisoners who never return cannot crowd them out.
      prisoners: sentences
        .all()
        .sort((a, b) => Number(a.endsAtMs === null) - Number(b.endsAtMs === null))
        .slice(0, MAX_LISTED)
        .map(({ id, endsAtMs }) => ({ ...person(id), endsAtMs, canRelease: may('release', id) })),
      evidence: lockers
        .all()
        .sort((a, b) => b.lastAddedAtMs - a.lastAddedAtMs)
        .slice(0, MAX_LISTED)
        .map(({ id }) => {
          const reason = whyNotHandle(characterId, id);
          const whyNot = reason
            ? { code: reason.key, message: messages.format(reason, locale) }
            : null;
          return { ...person(id), containerId: evidenceId(id), whyNot };
        }),
    };
  };

  views.provide(LawStatusView, ({ actor: { characterId } }) => ({
    ...status(characterId),
    canReadRecords: !law.whyNot({ characterId, power: 'read-records' }),
  }));
  views.provide(RecordsView, ({ actor }) => records(actor));
  return { status, records };
}
