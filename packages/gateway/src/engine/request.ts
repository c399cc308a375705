import { Refusal, Together, explainInput } from '@applejack/core';
import { CoreMessages } from '@applejack/core/host';
import {
  ENGINE_LIMITS,
  EngineEntry,
  EnginePosition,
  EngineRequest,
  MAX_MESSAGE_BYTES,
} from '@applejack/protocol';
import { z } from 'zod';
import { GatewayMessages } from '../messages.ts';
import type { Deps } from './deps.ts';
import { withLuaEmpties } from './lua-empties.ts';

/** The lists' items are checked one by one, so that a bad one spoils no other. */
const Envelope = EngineRequest.extend({
  positions: z.array(z.unknown()).max(ENGINE_LIMITS.players).default([]),
  send: z.array(z.unknown()).max(ENGINE_LIMITS.entries).default([]),
});
/** The input of `core.together`, whose commands have schemas of their own. */
const Batch = z.looseObject({
  commands: z.array(z.looseObject({ name: z.string(), input: z.unknown().optional() })),
});
const [CompiledPosition, CompiledEntry] = [z.compile(EnginePosition), z.compile(EngineEntry)];

/** An exchange's request, with a refusal in the place of each item that is malformed. */
export interface Request {
  readonly cursor: string | undefined;
  readonly wantsLooks: boolean;
  readonly positions: readonly (EnginePosition | Refusal)[];
  readonly send: readonly (EngineEntry | Refusal)[];
}

const invalid = (schema: z.ZodType, value: unknown): Refusal =>
  new Refusal(CoreMessages.invalidInput({ details: explainInput(schema, value) }));

type CallType = 'command' | 'read' | 'query' | 'watch';

/** Fits an input's empty tables to its schema. It looks each list up once at most, since few exchanges need any. */
function inputFitter({
  commands,
  queries,
  views,
}: Deps): (type: CallType, name: string, input: unknown) => unknown {
  const lists = { command: commands, query: queries, read: views, watch: views };
  const known = new Map<object, Map<string, z.ZodType>>();

  function fit(type: CallType, name: string, input: unknown): unknown {
    const list = lists[type];
    if (!known.has(list))
      known.set(list, new Map(list.list().map((each) => [each.name, each.input])));
    const schema = known.get(list)?.get(name);
    return schema ? withLuaEmpties(input, schema) : input;
  }

  return (type, name, input) => {
    const fitted = fit(type, name, input);
    const together = name === Together.name ? Batch.safeParse(fitted).data : undefined;
    const inner = together?.commands.map((each) => ({
      ...each,
      input: fit(type, each.name, each.input),
    }));
    return inner ? { ...together, commands: inner } : fitted;
  };
}

/** There is none for a value that is nested too deeply to write. */
function textOf(input: unknown): string | undefined {
  try {
    return JSON.stringify(input ?? {});
  } catch {
    return undefined;
  }
}

export function readRequest(deps: Deps, body: unknown): Request {
  const meant = withLuaEmpties(body ?? {}, Envelope);
  const envelope = Envelope.safeParse(meant).data;
  if (!envelope) throw invalid(Envelope, meant);
  const fit = inputFitter(deps);

  function readEntry(given: unknown): EngineEntry | Refusal {
    const entry = CompiledEntry.safeParse(given).data;
    if (!entry) return invalid(EngineEntry, given);
    if (!('input' in entry)) return entry;
    const text = textOf(entry.input);
    if (text === undefined || Buffer.byteLength(text) > MAX_MESSAGE_BYTES)
      return new Refusal(GatewayMessages.tooLarge({ limit: MAX_MESSAGE_BYTES }));
    const hasEmpty = /null|\[]|.\{}/.test(text);
    return hasEmpty ? { ...entry, input: fit(entry.type, entry.name, entry.input) } : entry;
  }

  return {
    cursor: envelope.cursor,
    wantsLooks: envelope.looks ?? false,
    positions: envelope.positions.map(
      (given) => CompiledPosition.safeParse(given).data ?? invalid(EnginePosition, given),
    ),
    send: envelope.send.map(readEntry),
  };
}
