import { AppearancesView, MAX_PORTRAITS, type Appearance } from '@applejack/characters/contract';
import type { Connection } from '@applejack/client';
import type { Release } from '@applejack/core';
import { useEffect, useState } from 'preact/hooks';
import { useSession } from './session.ts';

const RETRY_MS = 2_000;

/** Follows all the portraits on the page with a watch for each 200, since a socket may have few watches. */
class Portraits {
  readonly known = new Map<string, Appearance>();
  readonly #connection: Connection;
  readonly #shown = new Set<{ characterId: string; redraw: () => void }>();
  #watched = new Set<string>();
  #releases: Release[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  show(characterId: string, redraw: () => void): Release {
    const portrait = { characterId, redraw };
    this.#shown.add(portrait);
    if (!this.#watched.has(characterId)) this.#watchIn(0);
    return () => void this.#shown.delete(portrait);
  }

  #watchIn(delayMs: number): void {
    if (this.#timer !== undefined) return;
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      for (const release of this.#releases.splice(0)) release();
      this.#watched = new Set([...this.#shown].map(({ characterId }) => characterId));
      for (const id of this.known.keys()) if (!this.#watched.has(id)) this.known.delete(id);
      const ids = [...this.#watched];
      while (ids.length) this.#releases.push(this.#watch(ids.splice(0, MAX_PORTRAITS)));
    }, delayMs);
  }

  #watch(characterIds: string[]): Release {
    return this.#connection.watch(
      AppearancesView,
      (outcome) => {
        if (!outcome.ok && outcome.code === 'core.rate-limited') this.#watchIn(RETRY_MS);
        for (const { characterId, appearance } of outcome.ok ? outcome.value.appearances : [])
          this.known.set(characterId, appearance);
        for (const { redraw } of this.#shown) redraw();
      },
      { characterIds },
    );
  }
}

const byConnection = new WeakMap<Connection, Portraits>();

/** What was chosen for a character, once it has arrived. */
export function useAppearance(characterId: string): Appearance | undefined {
  const { connection } = useSession();
  const portraits = byConnection.get(connection) ?? new Portraits(connection);
  byConnection.set(connection, portraits);
  const [, setShown] = useState<Appearance>();
  useEffect(() => {
    const redraw = (): void => setShown(portraits.known.get(characterId));
    redraw();
    return portraits.show(characterId, redraw);
  }, [portraits, characterId]);
  return portraits.known.get(characterId);
}
