import { storedCharacters } from '@applejack/characters';
import { Journey } from '../ports.ts';
import { hasLanded, isTwin, type Local } from './steps.ts';
import { Stamps, type Stamp } from './tables.ts';

/** Every world of a database, and the register, all as of one moment. */
export interface StoredWorlds {
  readonly names: readonly string[];
  load(name: string, receive: (table: string, rows: readonly unknown[]) => void): Promise<void>;
  readonly journeys: readonly unknown[];
}

const MEND = 'Start that world with the travel module on, and it puts this right.';

function* problemsOf(journey: Journey, locals: readonly Local[]): Iterable<string> {
  const { characterId, holder, names, state } = journey;
  const who = `${names[0]} (${characterId})`;
  for (const local of locals) {
    const { world, place } = local;
    if (isTwin(local, journey)) continue;
    if (world !== holder) {
      if (place === 'here') yield `${who} belongs in ${holder}, but ${world} has a copy. ${MEND}`;
    } else if (!hasLanded(local, journey)) {
      if (place === 'here') yield `${who} has travelled since the copy that ${world} has. ${MEND}`;
      else if (state === 'landed')
        yield `${who} arrived in ${world}, and is missing there. ${MEND}`;
    } else if (place === 'away') yield `${who} is away from ${world}, and on no journey.`;
  }
  if (state !== 'waiting' && state !== 'deleted' && !locals.some(({ world }) => world === holder))
    yield `${who} is in ${holder}, which is not in this database. Restore that world, or start a new one of that name.`;
}

/** Says what is wrong unless each traveller is in exactly one world, on its way to one, or deleted. */
export async function auditWorlds(stored: StoredWorlds): Promise<string[]> {
  const latest = new Map<string, Journey>();
  function note(journey: Journey): void {
    const known = latest.get(journey.characterId);
    if (!known || (known.number < journey.number && known.home === journey.home))
      latest.set(journey.characterId, journey);
  }
  for (const journey of stored.journeys) note(Journey.parse(journey));

  const worlds = [];
  for (const world of stored.names) {
    const [characters, stamps] = [storedCharacters(), new Map<string, Stamp>()];
    await stored.load(world, (table, rows) => {
      characters.receive(table, rows);
      if (table !== Stamps.name) return;
      for (const stamp of rows.map((row) => Stamps.row.parse(row))) {
        stamps.set(stamp.id, { ...stamp, luggage: null });
        note(stamp.journey);
      }
    });
    worlds.push({ world, characters, stamps });
  }

  const problems: string[] = [];
  for (const [id, journey] of latest) {
    const locals = worlds.map(({ world, characters, stamps }) => ({
      world,
      place: characters.placeOf(id),
      stamp: stamps.get(id),
    }));
    problems.push(...problemsOf(journey, locals));
  }
  for (const { world, characters } of worlds)
    for (const id of characters.awayIds)
      if (!latest.has(id)) problems.push(`The character ${id} left ${world}, and is in no world.`);
  return problems.map((problem) => `travel.one-world: ${problem}`);
}
