import { SelectCharacter } from '@applejack/characters/contract';
import type { OutputOf } from '@applejack/client';
import { CallOff, JourneyNews, WhereaboutsQuery } from '@applejack/travel/contract';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Avatar } from '../kit/avatar.tsx';
import { Do } from '../kit/do.tsx';
import { goToWorld } from '../kit/handover.ts';
import { t } from '../kit/language.ts';
import { useSession } from '../kit/session.ts';

/** This world is not told when a character travels on from another, so it is asked again now and then. */
const EVERY_MS = 5_000;

type Whereabouts = OutputOf<typeof WhereaboutsQuery>['characters'][number];

function useWhereabouts(): readonly Whereabouts[] {
  const { client, connection } = useSession();
  const [characters, setCharacters] = useState<readonly Whereabouts[]>([]);
  useEffect(() => {
    let latest = 0;
    function read(): void {
      const own = ++latest;
      // What could not be read is read again soon.
      client.query(WhereaboutsQuery).then(
        (answer) => own === latest && setCharacters(answer.characters),
        () => undefined,
      );
    }
    read();
    const timer = setInterval(read, EVERY_MS);
    const stop = connection.onNotice(JourneyNews, read);
    return (): void => {
      latest++;
      clearInterval(timer);
      stop();
    };
  }, [client, connection]);
  return characters;
}

function stateOf({ state, title: world }: Whereabouts): string {
  if (state === 'landed') return t('In {world}', { world });
  return state === 'waiting'
    ? t('Waiting for {world} to answer…', { world })
    : t('Arriving in {world}…', { world });
}

/** The account's characters that are in other worlds. The tab follows the one that has just left, to wherever its journey ends. */
export function Journeys({ leftId }: { leftId: string | undefined }): JSX.Element {
  const { attempt, client, connection, show } = useSession();
  const characters = useWhereabouts();
  const follow = ({ world, characterId }: Whereabouts): void =>
    attempt(goToWorld(client, world, '', { character: characterId }));

  const hasFollowed = useRef(false);
  const followed = characters.find(({ characterId }) => characterId === leftId);
  useEffect(() => {
    if (followed?.state !== 'landed' || hasFollowed.current) return;
    hasFollowed.current = true;
    const { characterId, isHere, refusal } = followed;
    if (!isHere) follow(followed);
    else attempt(connection.run(SelectCharacter, { characterId }));
    if (isHere && refusal)
      show(t('You are back. {reason}', { reason: refusal.message }), 'warning');
  }, [followed]);

  return (
    <>
      {characters
        .filter(({ isHere }) => !isHere)
        .map((each) => (
          <li key={each.characterId}>
            <Avatar characterId={each.characterId} />
            <div class="grow">
              <b>{each.name}</b>
              <p class="hint" role="status">
                {stateOf(each)}
              </p>
            </div>
            {each.state === 'landed' && (
              <button onClick={() => follow(each)}>{t('Go there')}</button>
            )}
            {each.canCallOff && (
              <Do command={CallOff} input={{ characterId: each.characterId }} quiet>
                {t('Call off')}
              </Do>
            )}
          </li>
        ))}
    </>
  );
}
