import { Client, Refusal, type Connection, type ConnectionStatus } from '@applejack/client';
import { SelectCharacter } from '@applejack/characters/contract';
import { Sound, Toast } from '@applejack/core';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { townDescription } from '../kit/brand.tsx';
import { arriveFromWorld } from '../kit/handover.ts';
import { locale, t } from '../kit/language.ts';
import { forgetLink, linkCode, takeReturnedToken } from '../kit/links.ts';
import { Login } from '../kit/login.tsx';
import { SessionContext, type Session } from '../kit/session.ts';
import { playSound } from '../kit/sound.ts';
import { useToasts } from '../kit/toasts.tsx';
import { Backdrop } from './backdrop.tsx';
import { Town } from './town.tsx';
import { followWorldTime } from '../kit/world-clock.ts';

// Kept for each tab, so that one person can try two players side by side.
const TOKEN = 'applejack.token';

const client = new Client({
  url: new URL('.', location.href),
  token: takeReturnedToken() ?? sessionStorage.getItem(TOKEN) ?? undefined,
  locale,
});

const arriving = arriveFromWorld(client);

/** Plays the character that this tab has followed here. If that is refused, the player chooses as usual. */
async function resumeJourney(): Promise<void> {
  const characterId = linkCode('character');
  forgetLink();
  if (characterId !== undefined) await client.run(SelectCharacter, { characterId });
}

/** A connection that takes longer than this is worth a word. */
const SLOW_MS = 1_000;

/** Tries until the server answers. The token is forgotten only if the server turns it down. */
async function connect(): Promise<Connection> {
  sessionStorage.setItem(TOKEN, client.token ?? '');
  for (;;) {
    try {
      return await client.connect();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.code === 'client.unreachable') continue;
      sessionStorage.removeItem(TOKEN);
      throw error;
    }
  }
}

/** The login page, and then the game for as long as the login lasts. */
export function App(): JSX.Element {
  const [session, setSession] = useState<Session>();
  const [status, setStatus] = useState<ConnectionStatus>();
  const [isStarting, setIsStarting] = useState(
    !!arriving || (client.token !== undefined && linkCode('reset') === undefined),
  );
  const [isWaiting, setIsWaiting] = useState(false);
  const { toasts, show, attempt } = useToasts();

  async function enter(): Promise<void> {
    const slow = setTimeout(() => setIsWaiting(true), SLOW_MS);
    setStatus(undefined);
    const connection = await connect().finally(() => {
      clearTimeout(slow);
      setIsWaiting(false);
    });
    connection.onNotice(Toast, ({ text, tone }) => show(text, tone), { catchUp: true });
    connection.onNotice(Sound, playSound, { catchUp: true });
    connection.onStatus((next) => {
      setStatus(next);
      if (next.state !== 'closed') return;
      sessionStorage.removeItem(TOKEN);
      setSession(undefined);
    });
    setStatus(connection.status);
    setSession({ client, connection, attempt, show, worldNowMs: followWorldTime(connection) });
    attempt(claimOwnership());
  }

  async function claimOwnership(): Promise<void> {
    const code = linkCode('owner');
    if (code === undefined || sessionStorage.getItem(TOKEN) === null) return;
    forgetLink();
    await client.claimOwnership(code);
    show(t('You are the owner of this town.'), 'success');
  }

  async function start(): Promise<void> {
    await arriving;
    await enter();
    if (arriving) await resumeJourney();
  }

  useEffect(() => {
    addEventListener('hashchange', () => attempt(claimOwnership()));
    if (isStarting) attempt(start().finally(() => setIsStarting(false)));
  }, []);

  return (
    <>
      {session && (
        <SessionContext.Provider value={session}>
          <Town />
        </SessionContext.Provider>
      )}
      {!session && !isStarting && (
        <Backdrop>
          <Login
            client={client}
            onLoggedIn={enter}
            tagline={townDescription() ?? t('A small town, and whoever you want to be in it.')}
          />
        </Backdrop>
      )}
      {isWaiting && (
        <p class="banner" role="alert">
          {t('Waiting for the server…')}
        </p>
      )}
      {status?.state === 'reconnecting' && (
        <p class="banner" role="alert">
          {t('The connection was lost. Reconnecting…')}
        </p>
      )}
      {status?.state === 'closed' && (
        <p class="banner" role="alert">
          {status.reason.message}
        </p>
      )}
      {toasts}
    </>
  );
}
