import type { Connection } from '@applejack/client';
import { TimeView } from '@applejack/world/contract';
import { useEffect, useState } from 'preact/hooks';
import { useSession } from './session.ts';

/** Follows the world time. It stands still while the server is down, so each connection reads it anew. */
export function followWorldTime(connection: Connection): () => number | undefined {
  let offsetMs: number | undefined;
  const read = (): void => {
    connection.read(TimeView).then(
      ({ nowMs }) => (offsetMs = nowMs - performance.now()),
      () => (offsetMs = undefined),
    );
  };
  connection.onStatus(({ state }) => {
    if (state === 'connected') read();
  });
  read();
  return () => (offsetMs === undefined ? undefined : offsetMs + performance.now());
}

/** The world time. The caller is drawn again at each interval, if there is one. */
export function useWorldTime(intervalMs?: number): number {
  const { worldNowMs } = useSession();
  const [, setBeat] = useState(0);
  useEffect(() => {
    if (intervalMs === undefined) return undefined;
    const timer = setInterval(() => setBeat((beat) => beat + 1), intervalMs);
    return (): void => clearInterval(timer);
  }, [intervalMs]);
  return worldNowMs?.() ?? 0;
}
