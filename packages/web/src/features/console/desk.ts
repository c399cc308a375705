import type { Client, InputOf, OutputOf, QueryRef, ViewRef } from '@applejack/client';
import type { Permission } from '@applejack/core';
import { createContext } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import { messageOf } from '../../kit/toasts.tsx';

/** What every page of the console can use. It opens no socket, since that would end the game's. */
export interface Desk {
  readonly client: Client;
  readonly may: (permission: Permission) => boolean;
  /** Waits for an action, says that it is done, and has the page read again. */
  readonly act: (action: Promise<unknown>, done: string) => Promise<void>;
  /** Shows why something failed, if it does. */
  readonly attempt: (action: Promise<unknown>) => void;
  /** Rises after each action. */
  readonly revision: number;
}

export const DeskContext = createContext<Desk | undefined>(undefined);

export function useDesk(): Desk {
  const desk = useContext(DeskContext);
  if (!desk) throw new Error('This part of the console needs a login.');
  return desk;
}

/** The last value that was read, and why the last reading failed, if it did. */
export interface Reading<T> {
  readonly value?: T;
  readonly problem?: string;
}

const EVERY_MS = 2_000;

/** Reads when `key` or `revision` changes, and again and again while the page is in sight. */
export function usePolling<T>(
  read: () => Promise<T>,
  key: string,
  { everyMs = EVERY_MS, revision = 0 }: { everyMs?: number; revision?: number } = {},
): Reading<T> {
  const [latest, setLatest] = useState<Reading<T> & { key: string }>();
  useEffect(() => {
    let isOver = false;
    let timer: ReturnType<typeof setTimeout> | undefined;
    async function poll(): Promise<void> {
      const isWanted = !document.hidden || timer === undefined;
      const news = isWanted
        ? await read().then(
            (value) => ({ value, problem: undefined }),
            (error: unknown) => ({ problem: messageOf(error) }),
          )
        : undefined;
      if (isOver) return;
      if (news) setLatest((last) => ({ ...(last?.key === key && last), ...news, key }));
      if (everyMs < Infinity) timer = setTimeout(() => void poll(), everyMs);
    }
    void poll();
    return (): void => {
      isOver = true;
      clearTimeout(timer);
    };
  }, [key, revision]);
  return latest?.key === key ? latest : {};
}

function useAsking<T>(
  asked: QueryRef | ViewRef,
  input: unknown,
  ask: (client: Client) => Promise<T>,
  everyMs?: number,
): Reading<T> {
  const { client, revision } = useDesk();
  const key = JSON.stringify([typeof asked === 'string' ? asked : asked.name, input]);
  return usePolling(() => ask(client), key, { everyMs, revision });
}

/** A query's answer, kept fresh. */
export function useQuery<D extends QueryRef>(
  query: D,
  input: InputOf<D>,
  everyMs?: number,
): Reading<OutputOf<D>> {
  return useAsking(query, input, (client) => client.query(query, input), everyMs);
}

/** A view's value, kept fresh. */
export function useRead<D extends ViewRef>(
  view: D,
  input: InputOf<D>,
  everyMs?: number,
): Reading<OutputOf<D>> {
  return useAsking(view, input, (client) => client.read(view, input), everyMs);
}
