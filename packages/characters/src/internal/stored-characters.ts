import { CharacterRows, TravellerRows } from './character-tables.ts';

/** Reads a world that is not running. Give `receive` every stored row, and then ask who is there and who is away. */
export function storedCharacters(): {
  readonly receive: (table: string, rows: readonly unknown[]) => void;
  readonly placeOf: (characterId: string) => 'here' | 'away' | 'none';
  readonly awayIds: ReadonlySet<string>;
} {
  const [ids, awayIds] = [new Set<string>(), new Set<string>()];
  return {
    awayIds,
    placeOf: (id) => (awayIds.has(id) ? 'away' : ids.has(id) ? 'here' : 'none'),
    receive(table, rows): void {
      if (table === CharacterRows.name)
        for (const row of rows) ids.add(CharacterRows.row.parse(row).id);
      if (table !== TravellerRows.name) return;
      for (const { id, isAway } of rows.map((row) => TravellerRows.row.parse(row)))
        if (isAway) awayIds.add(id);
    },
  };
}
