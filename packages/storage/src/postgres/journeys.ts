import type { JourneyRegister } from '@applejack/travel';
import { sql as raw, type RawBuilder } from 'kysely';
import type { Sql } from '../format.ts';
import { lockKeyOf } from './lease.ts';
import { EVERY_WORLD, channelOf, type News } from './news.ts';
import { schemaOf } from './schemas.ts';

const decode = (text: string): unknown => JSON.parse(text);
const decodeAll = (rows: readonly { journey: string }[]): unknown[] =>
  rows.map(({ journey }) => decode(journey));

/** Whether some session has a world's lock, as only its writer can. */
const IS_UP = raw<boolean>`lock_key in (
  select (classid::bigint << 32) | objid::bigint from pg_locks
  where locktype = 'advisory' and objsubid = 1 and granted
    and database = (select oid from pg_database where datname = current_database()))`;

/**
 * `sql` must be the session that holds the world's lock, so that a server which has lost the world
 * cannot speak for it. Each write is one statement that notifies as it commits, and is safe to send twice.
 */
export function journeysIn(sql: Sql, world: string, news: News): JourneyRegister {
  const channelsOf = (worlds: readonly string[]): string[] => worlds.map(channelOf);
  /** It follows a `with` clause whose `changed` has a row if the write took effect. */
  const notify = (characterId: string, channels: RawBuilder<unknown>): RawBuilder<unknown> =>
    raw`select pg_notify(channel, ${characterId}) from changed, unnest(${channels}) as channel
      where channel <> ${channelOf(world)}`;

  return {
    world: () => world,
    listen: (listener) => news.listen([EVERY_WORLD, channelOf(world)], listener),

    find: (characterIds) =>
      sql
        .selectFrom('journeys')
        .select('journey')
        .where(raw<boolean>`character_id = any(${characterIds})`)
        .execute()
        .then(decodeAll),

    concerning: (after, limit) =>
      sql
        .selectFrom('journeys')
        .select('journey')
        .where((where) => where.or([where('home', '=', world), where('holder', '=', world)]))
        .where('character_id', '>', after)
        .orderBy('character_id')
        .limit(limit)
        .execute()
        .then(decodeAll),

    underWay: (limit) =>
      sql
        .selectFrom('journeys')
        .select('journey')
        .where(raw<boolean>`state in ('waiting', 'landing')`)
        .orderBy('character_id')
        .limit(limit)
        .execute()
        .then(decodeAll),

    async luggageOf(characterId): Promise<unknown> {
      const row = await sql
        .selectFrom('journeys')
        .select('luggage')
        .where('character_id', '=', characterId)
        .executeTakeFirst();
      return decode(row?.luggage ?? 'null');
    },

    async post(journey, luggage): Promise<void> {
      const { characterId, number, home, holder, state } = journey;
      const channels = raw`${channelsOf([holder, home])}::text[] ||
        array(select ${channelOf('')} || holder from journeys where character_id = ${characterId})`;
      await raw`with changed as (
        insert into journeys (character_id, number, home, holder, state, journey, luggage)
        values (${characterId}, ${number}, ${home}, ${holder}, ${state}, ${JSON.stringify(journey)}, ${luggage && JSON.stringify(luggage)})
        on conflict (character_id) do update set number = excluded.number, holder = excluded.holder,
          state = excluded.state, journey = excluded.journey, luggage = excluded.luggage
        where journeys.number < excluded.number and journeys.home = excluded.home
        returning 1) ${notify(characterId, channels)}`.execute(sql);
    },

    async change(before, after): Promise<void> {
      const { characterId, number, holder, state, from, to } = after;
      const isClaim = state === 'landing' && holder === before.holder;
      const channels = state === 'deleted' ? [EVERY_WORLD] : channelsOf(isClaim ? [] : [from, to]);
      await raw`with changed as (
        update journeys set number = ${number}, holder = ${holder}, state = ${state}, journey = ${JSON.stringify(after)}
        where character_id = ${characterId} and number = ${before.number} and state = ${before.state}
        returning 1) ${notify(characterId, raw`${channels}::text[]`)}`.execute(sql);
    },

    async announce(status): Promise<void> {
      const row = { lock_key: lockKeyOf(schemaOf(world)), status: JSON.stringify(status) };
      await sql
        .insertInto('worlds')
        .values({ name: world, ...row })
        .onConflict((conflict) => conflict.column('name').doUpdateSet(row))
        .execute();
    },

    async statusOf(name): Promise<unknown> {
      const row = await sql
        .selectFrom('worlds')
        .select('status')
        .where('name', '=', name)
        .executeTakeFirst();
      return row && decode(row.status);
    },

    async worlds(limit): ReturnType<JourneyRegister['worlds']> {
      const rows = await sql
        .selectFrom('worlds')
        .select(['name', 'status', IS_UP.as('isUp')])
        .orderBy('name')
        .limit(limit)
        .execute();
      return rows.map((row) => ({ ...row, status: decode(row.status) }));
    },
  };
}
