import {
  Refusal,
  type CharacterActor,
  type EventDefinition,
  type PayloadOf,
  type Text,
} from '@applejack/core';
import type { z } from 'zod';
import {
  LineLogged,
  Narrated,
  Rolled,
  SessionEnded,
  SessionLogQuery,
  SessionStarted,
  TrackChanged,
  type LogLine,
  type ShownRoll,
} from '../contract.ts';
import { requireAtTable } from './campaigns.ts';
import type { Deps } from './deps.ts';
import {
  LogEnded,
  LogNoted,
  LogOwnTrack,
  LogRolled,
  LogStarted,
  LogTrack,
  UnknownCampaign,
} from './messages.ts';
import { SessionLogs, SessionRows } from './tables.ts';

type Format = (text: Text) => string;

export function showRoll(
  fact: PayloadOf<typeof Rolled>,
  format: Format,
): z.output<typeof ShownRoll> {
  const { characterId, total, difficulty, isSuccess, outcome } = fact;
  const dice = fact.dice.map((die) => ({ ...die, label: format(die.label) }));
  return {
    characterId,
    total,
    difficulty,
    isSuccess,
    outcome,
    dice,
    summary: format(fact.summary),
  };
}

interface Placed {
  readonly campaignId: string;
  readonly sessionId: string | null;
}

/** A kind of fact that a log has, and how it reads. */
interface Entry {
  readonly event: EventDefinition<z.ZodType<Placed>>;
  show(payload: unknown, format: Format): Omit<LogLine, 'atMs'>;
}

function entry<F extends Placed>(
  event: EventDefinition<z.ZodType<F>>,
  kind: LogLine['kind'],
  textOf: (fact: F) => Text,
): Entry {
  return {
    event,
    show: (payload, format) => ({
      kind,
      text: format(textOf(event.schema.parse(payload))),
      roll: kind === 'roll' ? showRoll(Rolled.schema.parse(payload), format) : null,
    }),
  };
}

const noted = (line: Text, note: string): Text => (note ? LogNoted({ line, note }) : line);

const ENTRIES = [
  entry(SessionStarted, 'started', ({ number, title }) => noted(LogStarted({ number }), title)),
  entry(SessionEnded, 'ended', ({ number }) => LogEnded({ number })),
  entry(Narrated, 'narration', ({ text }) => text),
  entry(Rolled, 'roll', ({ characterName: name, summary, note }) =>
    noted(LogRolled({ name, summary }), note),
  ),
  entry(TrackChanged, 'track', ({ characterName: name, label, from, to, note }) =>
    noted(
      name === null ? LogTrack({ label, from, to }) : LogOwnTrack({ name, label, from, to }),
      note,
    ),
  ),
];

/** A page of a session's log, for one who is at its table. */
export async function readLog(
  { campaigns, messages, playSessions: sessions }: Deps,
  { characterId, locale }: CharacterActor,
  { sessionId, ...request }: z.output<typeof SessionLogQuery.input>,
): Promise<z.output<typeof SessionLogQuery.output>> {
  const session = sessions.get(sessionId);
  if (!session) throw new Refusal(UnknownCampaign());
  requireAtTable(campaigns, session.campaignId, characterId);
  const { lines, next } = await sessions.log(sessionId, request);
  const format: Format = (text) => messages.format(text, locale);
  return {
    next,
    lines: lines.flatMap(({ event, payload, realTimeMs }) => {
      const shown = ENTRIES.find((each) => each.event.name === event)?.show(payload, format);
      return shown ? { ...shown, atMs: realTimeMs } : [];
    }),
  };
}

/** Files each session's facts, tells the table of them, and answers for them afterwards. */
export function keepLogs(deps: Deps): void {
  const { campaigns, clock, events, history, messages, notices, queries, store } = deps;
  const logs = history.open(SessionLogs);
  const sessions = store.open(SessionRows);
  const inLocale =
    (locale: string | undefined): Format =>
    (text) =>
      messages.format(text, locale);

  for (const each of ENTRIES) {
    logs.file(each.event, ({ sessionId }) => (sessionId === null ? [] : [sessionId]));
    // Atomic, so that the last line of a campaign that is closing still finds its table.
    const tell = (fact: Placed): void => {
      const { campaignId, sessionId } = fact;
      if (sessionId === null) return;
      const session = sessions.get(sessionId);
      if (session) sessions.put({ ...session, lines: (session.lines ?? 0) + 1 });
      const characterIds = [
        ...campaigns.members(campaignId, 'game-master'),
        ...campaigns.members(campaignId, 'participant'),
      ];
      const atMs = clock.realNow();
      notices.send({ characterIds }, LineLogged, (locale) => ({
        campaignId,
        sessionId,
        line: { ...each.show(fact, inLocale(locale)), atMs },
      }));
    };
    events.subscribe(each.event, tell, { delivery: 'atomic' });
  }

  queries.handle(SessionLogQuery, ({ actor, input }) => readLog(deps, actor, input));
}
