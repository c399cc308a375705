import { Client, type Connection, type ConnectionStatus } from '@applejack/client';
import { Toast } from '@applejack/core';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Login } from './login.tsx';
import { SessionContext } from './session.ts';
import { useToasts } from './toasts.tsx';
import { Town } from './town.tsx';

// Kept for each tab, so that one person can try two players side by side.
const TOKEN = 'applejack.token';

const client = new Client({
  url: new URL('.', location.href),
  token: sessionStorage.getItem(TOKEN) ?? undefined,
  locale: navigator.language,
});

export function App(): JSX.Element {
  const [connection, setConnection] = useState<Connection>();
  const [status, setStatus] = useState<ConnectionStatus>();
  const [isStarting, setIsStarting] = useState(client.token !== undefined);
  const { toasts, show, attempt } = useToasts();

  async function enter(): Promise<void> {
    const opened = await client.connect();
    sessionStorage.setItem(TOKEN, client.token ?? '');
    opened.onNotice(Toast, ({ text, tone }) => {
      show(text, tone);
    });
    opened.onStatus((next) => {
      setStatus(next);
      if (next.state !== 'closed') return;
      sessionStorage.removeItem(TOKEN);
      setConnection(undefined);
      show(next.reason.message, 'info');
    });
    setConnection(opened);
    await claimOwnership();
  }

  async function claimOwnership(): Promise<void> {
    const code = new URLSearchParams(location.hash.slice(1)).get('owner');
    if (code === null || sessionStorage.getItem(TOKEN) === null) return;
    history.replaceState(null, '', location.pathname);
    await client.claimOwnership(code);
    show('You are the owner of this town.', 'success');
  }

  useEffect(() => {
    addEventListener('hashchange', () => {
      attempt(claimOwnership());
    });
    if (!isStarting) return;
    attempt(
      enter().finally(() => {
        setIsStarting(false);
      }),
    );
  }, []);

  return (
    <>
      {connection && (
        <SessionContext.Provider value={{ client, connection, attempt }}>
          <Town />
        </SessionContext.Provider>
      )}
      {!connection && !isStarting && <Login client={client} onLoggedIn={enter} />}
      {status?.state === 'reconnecting' && (
        <p class="banner">The connection was lost. Reconnecting…</p>
      )}
      {toasts}
    </>
  );
}
