import type { OutputOf } from '@applejack/client';
import { CallOff, WorldsQuery } from '@applejack/travel/contract';
import type { JSX } from 'preact';
import { goToWorld } from '../../kit/handover.ts';
import { t } from '../../kit/language.ts';
import { linkTo } from './address.ts';
import { useDesk, useQuery } from './desk.ts';
import { moment } from './formats.ts';
import { Card, Loaded, Table } from './pieces.tsx';

type Listed = OutputOf<typeof WorldsQuery>;

function Worlds({ here, worlds }: Listed): JSX.Element {
  const { attempt, client } = useDesk();
  return (
    <Card title={t('Worlds')}>
      <Table
        columns={[t('World'), t('State'), t('Address'), t('Players'), '']}
        empty={t('This world is on SQLite. Several worlds need one PostgreSQL database.')}
      >
        {worlds.map(({ name, title, isUp, address, playerCount, players }) => (
          <tr key={name}>
            <td>
              <bdi>{title ?? name}</bdi> {title !== null && <span class="hint">{name}</span>}
            </td>
            <td>{name === here ? t('This world') : isUp ? t('Running') : t('Not running')}</td>
            <td>{address}</td>
            <td>
              {isUp ? playerCount : '–'}{' '}
              {isUp && (
                <bdi class="hint">
                  {[...players, ...(playerCount > players.length ? ['…'] : [])].join(', ')}
                </bdi>
              )}
            </td>
            <td>
              {isUp && name !== here && (
                <button
                  class="quiet"
                  onClick={() => attempt(goToWorld(client, name, 'admin.html', { page: 'worlds' }))}
                >
                  {t('Open its console')}
                </button>
              )}
            </td>
          </tr>
        ))}
      </Table>
    </Card>
  );
}

function Journeys({ here, journeys }: Listed): JSX.Element {
  const { attempt, run } = useDesk();
  return (
    <Card title={t('Journeys under way')}>
      <Table
        columns={[t('Character'), t('Journey'), t('Since'), t('State'), '']}
        empty={t('Nobody is between worlds.')}
      >
        {journeys.map(({ characterId, name, from, to, leftAtMs, state, isTurnedBack }) => (
          <tr key={characterId}>
            <td>
              <bdi>{name}</bdi>
            </td>
            <td>
              {from} → {to}
            </td>
            <td>{moment(leftAtMs)}</td>
            <td>
              {state === 'waiting'
                ? t('Waiting for {world} to answer…', { world: to })
                : t('Arriving in {world}…', { world: isTurnedBack ? from : to })}
            </td>
            <td>
              {state === 'waiting' && from === here && (
                <button class="quiet" onClick={() => attempt(run(CallOff, { characterId }))}>
                  {t('Call off')}
                </button>
              )}
            </td>
          </tr>
        ))}
      </Table>
    </Card>
  );
}

function Corrections({ corrections }: Listed): JSX.Element | null {
  if (!corrections.length) return null;
  return (
    <Card title={t('Put right after a restore')}>
      <ol class="timeline">
        {corrections.map(({ name, holder, sequence, atMs }) => (
          <li>
            {t('{name} had travelled since, and is now only in {world}.', { name, world: holder })}
            <p class="hint">
              <a href={linkTo({ page: 'journal', before: String(sequence) })}>
                #{sequence} · {moment(atMs)}
              </a>
            </p>
          </li>
        ))}
      </ol>
    </Card>
  );
}

/** The worlds of this database, their players, and the journeys between them. */
export function WorldsPage(): JSX.Element {
  return (
    <Loaded reading={useQuery(WorldsQuery, {})}>
      {(listed) => (
        <>
          <Worlds {...listed} />
          {listed.here !== null && <Journeys {...listed} />}
          <Corrections {...listed} />
        </>
      )}
    </Loaded>
  );
}
