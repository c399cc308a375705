import {
  ReadJournal,
  defineQuery,
  defineRegistry,
  type Frozen,
  type JournalQuery,
} from '@applejack/core';
import { z } from 'zod';
import { Id } from './fields.ts';

const BY_READERS = { actor: 'any', permission: ReadJournal } as const;
const When = { sequence: z.int(), realTimeMs: z.number() };
const Sequence = z.int().min(1).max(999_999_999_999_999);

const Crossing = z.object({ world: z.string(), journeyId: z.string() });
/** The journey on which something came. Give its id to the same query in that world, to follow it further. */
export type Crossing = z.output<typeof Crossing>;
/** Starts from what left this world on that journey. */
const JourneyId = Id.optional();

const MoneyStep = z.object({
  /** 0 for a payment into the account, 1 for one that paid for that, and so on. */
  depth: z.int(),
  ...When,
  from: z.string(),
  to: z.string(),
  amount: z.int(),
  /** How much of the amount is the money that was asked about. */
  share: z.int(),
  description: z.string(),
  crossing: Crossing.optional(),
});

/** One payment in the trail of an account's money. */
export type MoneyStep = z.output<typeof MoneyStep>;

/** Money has no identity, so an account is taken to spend its newest money first. */
export const MoneyTraceQuery = defineQuery({
  name: 'server.trace-money',
  description: "Follow an account's balance, or one payment from it, back to the mint",
  ...BY_READERS,
  input: z.object({
    account: Id,
    journeyId: JourneyId,
    payment: z
      .object({
        sequence: Sequence,
        to: Id,
        amount: z.int().positive(),
        /** If its commit has equal payments, how many of them come after it. */
        followedBy: z.int().min(0).optional(),
      })
      .optional(),
  }),
  output: z.object({
    amount: z.int(),
    /** Each is followed by those that paid for it. */
    steps: z.array(MoneyStep),
    /** What was not followed to the mint, because the journal or the search's bounds ended. */
    untraced: z.int(),
  }),
});

const ItemStep = z.object({
  ...When,
  /** `split` began a stack, `merged` added to one, and `left` took from the one asked about. */
  kind: z.enum(['made', 'moved', 'split', 'merged', 'left', 'destroyed']),
  /** The stack that it happened to. */
  stackId: z.string(),
  item: z.string(),
  count: z.int(),
  /** How many of the count are now in the stack that was asked about. */
  share: z.int(),
  /** Containers. */
  from: z.string().nullable(),
  to: z.string().nullable(),
  reason: z.string(),
  /** The id of the character, the account or the key that did it. */
  by: z.string(),
  crossing: Crossing.optional(),
});

/** One event in the trail of a stack. */
export type ItemStep = z.output<typeof ItemStep>;

/** Items have no identity, so a stack is taken to give up its newest first. */
export const ItemTraceQuery = defineQuery({
  name: 'server.trace-item',
  description: 'Follow a stack back through its moves, splits and merges, newest first',
  ...BY_READERS,
  input: z.object({ stackId: Id, journeyId: JourneyId }),
  output: z.object({
    steps: z.array(ItemStep),
    /** False if the journal or the search's bounds ended before every origin was found. */
    isComplete: z.boolean(),
  }),
});

export const TraceQuery = defineQuery({
  name: 'server.trace',
  description: "Follow something of a plugin's own back through the journal",
  ...BY_READERS,
  input: z.object({ kind: Id, id: Id }),
  output: z.object({
    steps: z.array(z.object({ ...When, text: z.string() })),
    isComplete: z.boolean(),
  }),
});

export const TracesQuery = defineQuery({
  name: 'server.traces',
  description: 'The kinds of thing that can be traced in this town',
  ...BY_READERS,
  output: z.object({ kinds: z.array(z.string()) }),
});

/** Answers as `core.journal` does. Private facts stay hidden. */
export type SearchJournal = (
  search: Omit<z.input<typeof JournalQuery.input>, 'includePrivate'>,
) => Promise<z.output<typeof JournalQuery.output>>;

/** What a trace is given. Whoever asked for it may read the journal. */
export interface TraceContext {
  readonly locale: string | undefined;
  readonly searchJournal: SearchJournal;
  /** With a `journeyId`, the journal entry in which that journey left. */
  readonly departure?: number;
}

/** Knows where this world's journal meets another's. */
export interface Border {
  /** The journey that landed in a journal entry, if one did. */
  crossingAt(sequence: number): Promise<Crossing | undefined>;
  /** The journal entry in which a journey left, if it is still kept. */
  departureOf(journeyId: string): Promise<number | undefined>;
}

/** Where the travel module lets traces go on in another world. */
export const Borders = defineRegistry<Border>('server.borders');

interface TraceOf<K, Q extends { input: z.ZodType; output: z.ZodType }> {
  readonly kind: K;
  follow(
    input: Frozen<z.output<Q['input']>>,
    context: TraceContext,
  ): Promise<Frozen<z.input<Q['output']>>>;
}

/** Tells where something came from. A plugin's own kind is `<plugin id>.<name>`. */
export type Trace =
  | TraceOf<'money', typeof MoneyTraceQuery>
  | TraceOf<'item', typeof ItemTraceQuery>
  | TraceOf<`${string}.${string}`, typeof TraceQuery>;

/** The traces, by kind. A plugin's `money` or `item` takes the place of the module's. */
export const Traces = defineRegistry<Trace>('server.traces', { keyOf: ({ kind }) => kind });
