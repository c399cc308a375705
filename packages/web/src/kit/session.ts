import type { Client, Connection, InputOf, OutputOf, ViewRef } from '@applejack/client';
import type { Outcome, Tone } from '@applejack/core';
import { createContext } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';

/** What every part of a logged-in page can use. */
export interface Session {
  readonly client: Client;
  readonly connection: Connection;
  /** Shows the player why the action failed, if it does. */
  readonly attempt: (action: Promise<unknown>) => void;
  /** Shows a line for a moment. */
  readonly show: (text: string, tone: Tone) => void;
  /** The world time, where the page keeps track of it. */
  readonly worldNowMs?: () => number | undefined;
}

export const SessionContext = createContext<Session | undefined>(undefined);

/** The session of the nearest `SessionContext`. */
export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error('This part of the page needs a connection.');
  return session;
}

/** A view's current value or refusal, or `undefined` until the first for this input arrives. With no view it watches nothing. */
export function useOutcome<D extends ViewRef>(
  view: D | undefined,
  input?: InputOf<D>,
): Outcome<OutputOf<D>> | undefined {
  const { connection } = useSession();
  const key = JSON.stringify([typeof view === 'string' ? view : view?.name, input]);
  const [latest, setLatest] = useState<{ key: string; outcome: Outcome<OutputOf<D>> }>();
  useEffect(
    () =>
      view === undefined
        ? undefined
        : connection.watch(view, (outcome) => setLatest({ key, outcome }), input),
    [connection, key],
  );
  return latest?.key === key ? latest.outcome : undefined;
}

/** A view's current value, or `undefined` until it arrives and while it is refused. */
export function useView<D extends ViewRef>(
  view: D | undefined,
  input?: InputOf<D>,
): OutputOf<D> | undefined {
  const outcome = useOutcome(view, input);
  return outcome?.ok ? outcome.value : undefined;
}
