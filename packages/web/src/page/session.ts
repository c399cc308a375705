import type { Client, Connection, OutputOf, ViewRef } from '@applejack/client';
import { createContext } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';

export interface Session {
  readonly client: Client;
  readonly connection: Connection;
  /** Shows the player why the action failed, if it does. */
  readonly attempt: (action: Promise<unknown>) => void;
}

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error('This part of the page needs a connection.');
  return session;
}

/** A view's current value, or `undefined` until it arrives and while it is refused. */
export function useView<D extends ViewRef>(view: D): OutputOf<D> | undefined {
  const { connection } = useSession();
  const [value, setValue] = useState<OutputOf<D>>();
  useEffect(
    () =>
      connection.watch(view, (outcome) => {
        setValue(() => (outcome.ok ? outcome.value : undefined));
      }),
    [connection, view],
  );
  return value;
}
