import { CharacterQuery, CharactersQuery } from '@applejack/console/contract';
import { ReadJournal } from '@applejack/core';
import { InspectMoney } from '@applejack/economy/contract';
import { InspectItems } from '@applejack/inventory/contract';
import { MapView, Teleport, TeleportCharacters } from '@applejack/world/contract';
import type { JSX } from 'preact';
import { t } from '../../../kit/language.ts';
import { linkTo } from '../address.ts';
import { useDesk, useQuery, useRead } from '../desk.ts';
import { Action } from '../action.tsx';
import { Choice } from '../fields.tsx';
import { Card, Facts, LinkButton, Loaded } from '../pieces.tsx';
import { figure } from '../formats.ts';
import { Belongings, Holdings } from './possessions.tsx';

function PlaceChoice(): JSX.Element {
  const names =
    useRead(MapView, { instance: '' }, Infinity).value?.places.map(({ name }) => name) ?? [];
  return (
    <Choice label={t('Place')} name="place" options={names.sort().map((name) => [name, name])} />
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
        z,
        instance,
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
                  {isOnline ? t('Online') : t('Offline')}
                </span>
                {may(ReadJournal) && (
                  <LinkButton label={t('Journal')} to={{ page: 'journal', who: name }} />
                )}
                {may(TeleportCharacters) && (
                  <Action
                    label={t('Teleport')}
                    title={t('Teleport {name}', { name })}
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
                [t('Id'), characterId],
                [
                  t('Position'),
                  [
                    [x, y, z ?? []]
                      .flat()
                      .map((metres) => metres.toFixed(1))
                      .join(', '),
                    instance ?? [],
                    places,
                  ]
                    .flat()
                    .join(' · '),
                ],
                [
                  t('Health'),
                  [
                    figure(health),
                    ...conditions,
                    ...needs.map(({ need, value }) => `${need} ${Math.round(value)}`),
                  ].join(' · '),
                ],
                [
                  t('Jobs'),
                  jobs
                    .map(
                      (job) =>
                        `${job.name} (${job.grade}${job.isOnDuty ? `, ${t('on duty')}` : ''})`,
                    )
                    .join(', '),
                ],
                [
                  t('Vehicles'),
                  vehicles.map(({ model, plate }) => `${model} (${plate})`).join(', '),
                ],
                ...details.map(
                  ({ label, value, trace }) =>
                    [
                      label,
                      trace && may(ReadJournal) ? (
                        <>
                          {value} <a href={linkTo({ page: 'journal', ...trace })}>{t('Trace')}</a>
                        </>
                      ) : (
                        value
                      ),
                    ] as const,
                ),
                [t('Description'), description],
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
        if (!chosen) return <p class="card blank">{t('This account has no characters.')}</p>;
        return (
          <>
            {characters.length > 1 && (
              <nav aria-label={t('Characters')}>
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
