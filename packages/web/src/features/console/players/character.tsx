import { CharacterQuery, CharactersQuery } from '@applejack/console/contract';
import { ReadJournal } from '@applejack/core';
import { InspectMoney } from '@applejack/economy/contract';
import { InspectItems } from '@applejack/inventory/contract';
import { MapView, Teleport, TeleportCharacters } from '@applejack/world/contract';
import type { JSX } from 'preact';
import { linkTo } from '../address.ts';
import { useDesk, useQuery, useRead } from '../desk.ts';
import { Action } from '../action.tsx';
import { Choice } from '../fields.tsx';
import { Card, Facts, LinkButton, Loaded } from '../pieces.tsx';
import { figure, say } from '../words.ts';
import { Belongings, Holdings } from './possessions.tsx';

function PlaceChoice(): JSX.Element {
  const names = useRead(MapView, {}, Infinity).value?.places.map(({ name }) => name) ?? [];
  return (
    <Choice label={say('Place')} name="place" options={names.sort().map((name) => [name, name])} />
  );
}

function Character({ characterId }: { characterId: string }): JSX.Element {
  const { may, run } = useDesk();
  return (
    <Loaded reading={useQuery(CharacterQuery, { characterId })}>
      {({
        name,
        isOnline,
        x,
        y,
        places,
        health,
        conditions,
        needs,
        jobs,
        vehicles,
        details,
        description,
      }) => (
        <>
          <Card
            title={name}
            tools={
              <>
                <span class={isOnline ? 'badge good' : 'badge'}>
                  {isOnline ? say('Online') : say('Offline')}
                </span>
                {may(ReadJournal) && (
                  <LinkButton label={say('Journal')} to={{ page: 'journal', who: name }} />
                )}
                {may(TeleportCharacters) && (
                  <Action
                    label={say('Teleport')}
                    title={say('Teleport {name}', { name })}
                    onSubmit={({ text }) => run(Teleport, { characterId, place: text('place') })}
                  >
                    <PlaceChoice />
                  </Action>
                )}
              </>
            }
          >
            <Facts
              facts={[
                [say('Id'), characterId],
                [say('Position'), [`${x.toFixed(1)}, ${y.toFixed(1)}`, ...places].join(' · ')],
                [
                  say('Health'),
                  [
                    figure(health),
                    ...conditions,
                    ...needs.map(({ need, value }) => `${need} ${Math.round(value)}`),
                  ].join(' · '),
                ],
                [
                  say('Jobs'),
                  jobs
                    .map(
                      (job) =>
                        `${job.name} (${job.grade}${job.isOnDuty ? `, ${say('on duty')}` : ''})`,
                    )
                    .join(', '),
                ],
                [
                  say('Vehicles'),
                  vehicles.map(({ model, plate }) => `${model} (${plate})`).join(', '),
                ],
                ...details.map(
                  ({ label, value, trace }) =>
                    [
                      label,
                      trace && may(ReadJournal) ? (
                        <>
                          {value} <a href={linkTo({ page: 'journal', ...trace })}>{say('Trace')}</a>
                        </>
                      ) : (
                        value
                      ),
                    ] as const,
                ),
                [say('Description'), description],
              ]}
            />
          </Card>
          <div class="pair">
            {may(InspectMoney) && <Holdings characterId={characterId} name={name} />}
            {may(InspectItems) && <Belongings characterId={characterId} name={name} />}
          </div>
        </>
      )}
    </Loaded>
  );
}

/** An account's characters. With none chosen, it shows the one that is playing, or else the first. */
export function AccountCharacters({
  accountId,
  chosenId,
}: {
  accountId: string;
  chosenId?: string;
}): JSX.Element {
  return (
    <Loaded reading={useQuery(CharactersQuery, { accountId }, 10_000)}>
      {({ characters }) => {
        const chosen =
          characters.find(({ id }) => id === chosenId) ??
          characters.find(({ isOnline }) => isOnline) ??
          characters[0];
        if (!chosen) return <p class="card blank">{say('This account has no characters.')}</p>;
        return (
          <>
            {characters.length > 1 && (
              <nav aria-label={say('Characters')}>
                {characters.map(({ id, name }) => (
                  <a
                    key={id}
                    href={linkTo({ page: 'players', account: accountId, character: id })}
                    aria-current={id === chosen.id}
                  >
                    {name}
                  </a>
                ))}
              </nav>
            )}
            <Character key={chosen.id} characterId={chosen.id} />
          </>
        );
      }}
    </Loaded>
  );
}
