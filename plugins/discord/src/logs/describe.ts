import type { HistoryLine, Text } from '@applejack/core';
import { z } from 'zod';
import type { Deps } from '../deps.ts';
import * as Say from '../messages.ts';

/** The fields that the sentences use. Facts are known by name, since their modules may be switched off. */
const Fields = z.object({
  accountId: z.string().optional(),
  characterId: z.string().default(''),
  by: z.string().nullish(),
  reason: z.string().default(''),
  untilMs: z.number().nullish(),
  role: z.string().default(''),
  report: z.number().default(0),
  step: z.string().default(''),
  text: z.string().default(''),
  seconds: z.number().default(0),
});

function nameOf({ accounts, characters }: Deps, id: string): string {
  return accounts.get(id)?.name ?? characters.get(id)?.name ?? id;
}

function actorOf(deps: Deps, { kind, id }: HistoryLine['actor']): Text {
  if (kind === 'player') return nameOf(deps, id);
  if (kind === 'api-key') return Say.TheKey({ name: deps.apiKeys.get(id)?.name ?? id });
  return kind === 'admin-token' ? Say.TheAdminToken() : Say.TheServer();
}

function sentenceOf(deps: Deps, line: HistoryLine): Text | undefined {
  const { data: fact } = Fields.safeParse(line.payload);
  if (!fact) return undefined;
  const { reason, report, role, step, text, untilMs } = fact;
  const [by, name] = [actorOf(deps, line.actor), nameOf(deps, fact.accountId ?? fact.characterId)];
  const minutes = untilMs ? Math.max(1, Math.round((untilMs - line.realTimeMs) / 60_000)) : 0;
  const withReason = (said: Text): Text => (reason ? Say.WithReason({ line: said, reason }) : said);

  switch (line.event) {
    case 'accounts.kicked':
      return withReason(Say.Kicked({ by, name }));
    case 'accounts.banned':
      return withReason(Say.Banned({ by, name, minutes }));
    case 'accounts.unbanned':
      return Say.Unbanned({ by, name });
    case 'accounts.muted':
      return withReason(Say.Muted({ by, name, minutes }));
    case 'accounts.unmuted':
      return Say.Unmuted({ by, name });
    case 'accounts.role-granted':
      return Say.RoleGranted({ by, name, role });
    case 'accounts.role-revoked':
      return Say.RoleRevoked({ by, name, role });
    case 'staff.reported':
      return Say.Reported({ name, report });
    case 'staff.report-handled':
      return Say.ReportHandled({ by, step, report });
    case 'staff.announced':
      return Say.Announced({ by, text });
    case 'law.jailed':
      return Say.Jailed({
        by: fact.by ? nameOf(deps, fact.by) : by,
        name,
        seconds: Math.round(fact.seconds),
      });
    default:
      return undefined;
  }
}

/** A fact in the town's language. One that has no sentence shows its payload, with names for ids. */
export function describeFact(deps: Deps, line: HistoryLine): string {
  const sentence = sentenceOf(deps, line);
  if (sentence) return deps.messages.format(sentence);
  const payload = JSON.stringify(line.payload, (_key, value: unknown) =>
    typeof value === 'string' ? nameOf(deps, value) : value,
  );
  return `${deps.messages.format(actorOf(deps, line.actor))}: ${line.event} ${payload}`;
}
