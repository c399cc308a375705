import {
  EndSession,
  LineLogged,
  Narrate,
  SessionLogQuery,
  SessionsView,
  StartSession,
} from '@applejack/campaigns/contract';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Form } from '../../kit/form.tsx';
import { t } from '../../kit/language.ts';
import { useSession, useView } from '../../kit/session.ts';
import { Do } from '../../kit/do.tsx';
import { usePages } from '../../kit/pages.tsx';
import type { Campaign } from './campaign-table.tsx';

function Lines({ sessionId }: { sessionId: string }): JSX.Element {
  const { client, connection } = useSession();
  const [heardCount, setHeardCount] = useState(0);
  const { lines = [], more } = usePages(
    (before) => client.query(SessionLogQuery, { sessionId, before }),
    `${sessionId} ${heardCount}`,
  );
  useEffect(
    () =>
      connection.onNotice(LineLogged, (logged) => {
        if (logged.sessionId === sessionId) setHeardCount((count) => count + 1);
      }),
    [connection, sessionId],
  );
  return (
    <>
      <ul class="entries">
        {lines.map(({ text, roll, kind }, index) => (
          <li key={index} class={kind}>
            <p class="grow">{text}</p>
            {roll?.dice.slice(0, 6).map(({ label, value, isKept }, at) => (
              <b key={at} class={isKept ? 'die' : 'die faded'} title={label}>
                {value}
              </b>
            ))}
          </li>
        ))}
      </ul>
      {more}
    </>
  );
}

/** A campaign's sessions and their logs, newest first. */
export function SessionLog({
  campaign: { id: campaignId, role, session },
}: {
  campaign: Campaign;
}): JSX.Element {
  const { connection } = useSession();
  const sessions =
    useView(SessionsView, { campaignId })?.sessions.toSorted((a, b) => b.number - a.number) ?? [];
  const [chosenId, setChosenId] = useState('');
  const sessionId = (sessions.find(({ id }) => id === chosenId) ?? sessions[0])?.id;
  const isGameMaster = role === 'game-master';
  useEffect(() => setChosenId(''), [session?.id]);
  return (
    <div class="stack">
      <h3>{t('Sessions')}</h3>
      {isGameMaster && !session && (
        <Form
          class="row"
          onSubmit={({ text }) =>
            connection.run(StartSession, { campaignId, title: text('title') })
          }
        >
          <input
            name="title"
            class="grow"
            maxLength={200}
            aria-label={t('Title')}
            placeholder={t('Title')}
          />
          <button>{t('Start a session')}</button>
        </Form>
      )}
      {isGameMaster && session && (
        <Form
          class="row"
          onSubmit={({ text }) => connection.run(Narrate, { campaignId, text: text('text') })}
        >
          <input
            name="text"
            class="grow"
            required
            maxLength={1000}
            aria-label={t('What happens')}
            placeholder={t('What happens')}
          />
          <button class="quiet">{t('Narrate')}</button>
          <Do command={EndSession} input={{ campaignId }} quiet>
            {t('End the session')}
          </Do>
        </Form>
      )}
      {sessionId === undefined ? (
        <p class="empty">{t('No session has been played.')}</p>
      ) : (
        <>
          <select
            aria-label={t('Sessions')}
            value={sessionId}
            onChange={({ currentTarget }) => setChosenId(currentTarget.value)}
          >
            {sessions.map(({ id, number, title }) => (
              <option key={id} value={id}>
                {t('Session {number}', { number })}
                {title && `: ${title}`}
              </option>
            ))}
          </select>
          <Lines sessionId={sessionId} />
        </>
      )}
    </div>
  );
}
