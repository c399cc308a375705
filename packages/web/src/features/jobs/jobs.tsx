import {
  Demote,
  Dismiss,
  EndDuty,
  Hire,
  JobBoardView,
  JoinJob,
  MyJobsView,
  Promote,
  QuitJob,
  RosterView,
  StartDuty,
} from '@applejack/jobs/contract';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Form } from '../../kit/form.tsx';
import { t } from '../../kit/language.ts';
import { money } from '../../kit/money.ts';
import { useSession, useView } from '../../kit/session.ts';
import { Do } from '../../kit/do.tsx';
import { PersonField, personIn } from '../../kit/people.tsx';
import { DoneAt } from '../../kit/places.tsx';
import { Watch } from '../../kit/watch.tsx';
import { Entries, Frame, Named, Tabs } from '../../kit/frame.tsx';

const ROSTER_PAGE = 100;

function Roster({ job }: { job: string }): JSX.Element {
  const { connection } = useSession();
  const [offset, setOffset] = useState(0);
  return (
    <Watch view={RosterView} input={{ job, offset }}>
      {({ workers, total, canHire }) => (
        <>
          <Entries empty={t('Nobody holds this job.')}>
            {workers.map(
              ({ characterId, name, grade, isOnDuty, canPromote, canDemote, canDismiss }) => (
                <li key={characterId}>
                  <Named name={name}>
                    {grade.name}
                    {isOnDuty && ` · ${t('On duty')}`}
                  </Named>
                  {canPromote && (
                    <Do command={Promote} input={{ job, characterId }} quiet>
                      {t('Promote')}
                    </Do>
                  )}
                  {canDemote && (
                    <Do command={Demote} input={{ job, characterId }} quiet>
                      {t('Demote')}
                    </Do>
                  )}
                  {canDismiss && (
                    <Do command={Dismiss} input={{ job, characterId }} asks={t('Sure?')} quiet>
                      {t('Dismiss')}
                    </Do>
                  )}
                </li>
              ),
            )}
          </Entries>
          {total > ROSTER_PAGE && (
            <button
              class="quiet"
              onClick={() => setOffset(offset + ROSTER_PAGE < total ? offset + ROSTER_PAGE : 0)}
            >
              {t('Next page')}
            </button>
          )}
          {canHire && (
            <Form
              class="row"
              onSubmit={async (filled) =>
                connection.run(Hire, { job, characterId: await personIn(filled, connection) })
              }
            >
              <PersonField />
              <button>{t('Hire')}</button>
            </Form>
          )}
        </>
      )}
    </Watch>
  );
}

function Board(): JSX.Element {
  const mine = useView(MyJobsView)?.jobs ?? [];
  return (
    <Watch view={JobBoardView}>
      {({ jobs, place }) => (
        <>
          <DoneAt place={place} />
          <Entries empty={t('There are no jobs.')}>
            {jobs.map(({ id: job, name, description, salary, slots, onDutyCount, whyNot }) => {
              const held = mine.find(({ id }) => id === job);
              const terms = [
                held?.isOnDuty && t('On duty'),
                held && !held.isDefault && held.grade.name,
                t('{amount} a payday', { amount: money(held?.salary ?? salary) }),
                slots !== null && t('{taken} of {slots} on duty', { taken: onDutyCount, slots }),
              ];
              return (
                <li key={job} class={held?.isOnDuty ? 'chosen' : ''}>
                  <Named name={name}>
                    <span class="gain">{terms.filter(Boolean).join(' · ')}</span>
                    <br />
                    {description} {!held && whyNot?.message}
                  </Named>
                  {!held && (
                    <Do command={JoinJob} input={{ job }} whyNot={whyNot?.message}>
                      {t('Take the job')}
                    </Do>
                  )}
                  {held?.isDefault === false && (
                    <>
                      {held.isOnDuty ? (
                        <Do command={EndDuty} input={{}} quiet>
                          {t('Go off duty')}
                        </Do>
                      ) : (
                        <Do command={StartDuty} input={{ job }}>
                          {t('Go on duty')}
                        </Do>
                      )}
                      <Do command={QuitJob} input={{ job }} asks={t('Sure?')} quiet>
                        {t('Quit')}
                      </Do>
                    </>
                  )}
                </li>
              );
            })}
          </Entries>
        </>
      )}
    </Watch>
  );
}

/** The job board, and the roster of each job that the character holds or might manage. */
export function JobsWindow(): JSX.Element {
  const held = useView(MyJobsView)?.jobs.filter(({ isDefault }) => !isDefault) ?? [];
  const jobs = useView(JobBoardView)?.jobs ?? [];
  const groups = jobs
    .filter(({ id }) => held.some((job) => job.id === id))
    .map(({ group }) => group?.id);
  const rosters = jobs.filter(
    ({ id, group }) => held.some((job) => job.id === id) || (group && groups.includes(group.id)),
  );
  const [chosenId, setChosenId] = useState('');
  const chosen = rosters.find(({ id }) => id === chosenId)?.id;
  return (
    <Frame title={t('Jobs')} size="wide">
      {rosters.length > 0 && (
        <Tabs
          tabs={[{ id: '', name: t('Job board') }, ...rosters]}
          chosen={chosen ?? ''}
          onChoose={setChosenId}
        />
      )}
      {chosen ? <Roster key={chosen} job={chosen} /> : <Board />}
    </Frame>
  );
}
