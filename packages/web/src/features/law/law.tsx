import {
  Confiscate,
  IssueWarrant,
  RecordsView,
  ReleasePrisoner,
  ReturnEvidence,
  RevokeWarrant,
  Search,
  SearchView,
  WarrantKind,
} from '@applejack/law/contract';
import type { JSX } from 'preact';
import { Form, type Filled } from '../../kit/form.tsx';
import { t } from '../../kit/language.ts';
import { useSession } from '../../kit/session.ts';
import { Do } from '../../kit/do.tsx';
import { ItemIcon } from '../../kit/icon.tsx';
import { PersonField, personIn } from '../../kit/people.tsx';
import { Watch } from '../../kit/watch.tsx';
import { usePlay, useWindowInput } from '../../kit/play.ts';
import { countdown, counted } from '../../kit/words.ts';
import { useWorldTime } from '../../kit/world-clock.ts';
import { Entries, Frame, Named } from '../../kit/frame.tsx';

/** Warrants, prisoners and evidence. */
export function RecordsWindow(): JSX.Element {
  const { connection, show } = useSession();
  const { open } = usePlay();
  const nowMs = useWorldTime(1_000);
  const kinds = { search: t('Search warrant'), arrest: t('Arrest warrant') };
  const issue = async (filled: Filled): Promise<unknown> =>
    connection.run(IssueWarrant, {
      characterId: await personIn(filled, connection),
      kind: WarrantKind.parse(filled.text('kind')),
      grounds: filled.text('grounds'),
    });
  return (
    <Frame title={t('Police records')} size="wide">
      <Watch view={RecordsView}>
        {({ warrants, prisoners, evidence, canIssueWarrants }) => (
          <div class="columns">
            <div class="stack">
              <h3>{t('Warrants')}</h3>
              <Entries empty={t('No warrant is out.')}>
                {warrants.map(({ characterId, name, kind, grounds, endsAtMs, canRevoke }) => (
                  <li key={`${characterId} ${kind}`}>
                    <Named name={name}>
                      {[kinds[kind], countdown(endsAtMs - nowMs), grounds]
                        .filter(Boolean)
                        .join(' · ')}
                    </Named>
                    {canRevoke && (
                      <Do command={RevokeWarrant} input={{ characterId, kind }} quiet>
                        {t('Revoke')}
                      </Do>
                    )}
                  </li>
                ))}
              </Entries>
              {canIssueWarrants && (
                <Form onSubmit={issue}>
                  <div class="row">
                    <PersonField />
                    <select name="kind" aria-label={t('Kind')}>
                      {WarrantKind.options.map((kind) => (
                        <option key={kind} value={kind}>
                          {kinds[kind]}
                        </option>
                      ))}
                    </select>
                  </div>
                  <input
                    name="grounds"
                    maxLength={200}
                    aria-label={t('Grounds')}
                    placeholder={t('Grounds')}
                  />
                  <button>{t('Issue the warrant')}</button>
                </Form>
              )}
            </div>
            <div class="stack">
              <h3>{t('Prisoners')}</h3>
              <Entries empty={t('The cells are empty.')}>
                {prisoners.map(({ characterId, name, endsAtMs, canRelease }) => (
                  <li key={characterId}>
                    <Named name={name}>
                      {endsAtMs === null ? t('Offline') : countdown(endsAtMs - nowMs)}
                    </Named>
                    {canRelease && (
                      <Do command={ReleasePrisoner} input={{ characterId }} quiet>
                        {t('Release')}
                      </Do>
                    )}
                  </li>
                ))}
              </Entries>
              <h3>{t('Evidence')}</h3>
              <Entries empty={t('Nothing is held.')}>
                {evidence.map(({ characterId, name, containerId, whyNot }) => (
                  <li key={characterId}>
                    <Named name={name} />
                    <button
                      class="quiet"
                      aria-disabled={!!whyNot}
                      onClick={() =>
                        whyNot
                          ? show(whyNot.message, 'warning')
                          : open({
                              name: 'inventory.container',
                              input: { containerId },
                              label: name,
                            })
                      }
                    >
                      {t('Open')}
                    </button>
                    <Do
                      command={ReturnEvidence}
                      input={{ characterId }}
                      whyNot={whyNot?.message}
                      quiet
                    >
                      {t('Give back')}
                    </Do>
                  </li>
                ))}
              </Entries>
            </div>
          </div>
        )}
      </Watch>
    </Frame>
  );
}

export function SearchWindow(): JSX.Element {
  const characterId = useWindowInput('characterId') ?? '';
  return (
    <Frame title={t('Search {name}', { name: usePlay().opened?.label ?? '' })}>
      <Watch view={SearchView} input={{ characterId }}>
        {({ isSearching, stacks, whyNotConfiscate }) =>
          isSearching ? (
            <Entries empty={t('They carry nothing.')}>
              {stacks.map((stack) => (
                <li key={stack.id}>
                  <ItemIcon item={stack.item} category={stack.category} icon={stack.icon} />
                  <Named name={counted(stack)} />
                  <Do
                    command={Confiscate}
                    input={{ stackId: stack.id }}
                    whyNot={whyNotConfiscate?.message}
                    quiet
                  >
                    {t('Confiscate')}
                  </Do>
                </li>
              ))}
            </Entries>
          ) : (
            <div class="row">
              <p class="hint grow">{t('They will know that they were searched.')}</p>
              <Do command={Search} input={{ characterId }}>
                {t('Begin the search')}
              </Do>
            </div>
          )
        }
      </Watch>
    </Frame>
  );
}
