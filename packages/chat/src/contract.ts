import {
  defineCancellableEvent,
  defineCommand,
  defineEvent,
  defineNotice,
  definePermission,
  defineView,
} from '@applejack/core';
import { z } from 'zod';
import { Words } from './internal/fields.ts';

/** The longest that a typed line can be, with its command. */
export const MAX_LINE_LENGTH = 1000;

/** The built-in ways to speak. A plugin adds others with `addChannel`. */
export const Channel = z.enum([
  'say',
  'me',
  'do',
  'whisper',
  'yell',
  'ooc',
  'advert',
  'radio',
  'pm',
  'roll',
]);
export type Channel = z.output<typeof Channel>;

const Speech = z.object({
  characterId: z.string(),
  channel: z.string(),
  text: z.string(),
  /** The character whom a private message is for. */
  to: z.string().nullable(),
  /** Set if it takes `chat.read-private-messages` to read it in the journal. */
  isPrivate: z.literal(true).optional(),
});
const Someone = z.object({ characterId: z.string(), name: z.string() });

/** A character is about to speak. */
export const Speaking = defineCancellableEvent('chat.speaking', Speech);
/** A character spoke. */
export const Spoken = defineEvent('chat.spoken', Speech);

/** Lets staff see what was said with `/pm`, or on another private channel. Each reading is recorded. */
export const ReadPrivateMessages = definePermission({
  name: 'chat.read-private-messages',
  description: 'Read private messages in the journal, which is recorded',
  roles: ['owner'],
});

/** A line for the chat window. All of it is plain text. */
export const ChatLine = defineNotice(
  'chat.line',
  z.object({
    /** A `Channel`, a plugin's, or `system`. */
    channel: z.string(),
    /** Null for the system, and on an anonymous channel. */
    speaker: Someone.nullable(),
    to: Someone.nullable(),
    /** The words alone, as for a speech bubble. */
    text: z.string(),
    /** The whole line in the reader's language, such as "Ada says: Hello". */
    display: z.string(),
    /** Whether to show it over the speaker too. */
    isAloud: z.boolean().optional(),
    /** As `#rrggbb`, if its channel has one. */
    colour: z
      .string()
      .regex(/^#[\da-f]{6}$/i)
      .optional(),
  }),
);

/** The input of a channel's command: one line of words. */
export const SpokenLine = z.object({ text: Words });
const aloud = { input: SpokenLine, tolerates: 'all' } as const;
const byDevice = { input: SpokenLine, tolerates: ['driving'] } as const;

export const Say = defineCommand({
  name: 'chat.say',
  description: 'Speak to those near you',
  alias: 'say',
  ...aloud,
});
export const Emote = defineCommand({
  name: 'chat.me',
  description: 'Say what you do',
  alias: 'me',
  ...aloud,
});
export const DescribeScene = defineCommand({
  name: 'chat.do',
  description: 'Describe the scene',
  alias: 'do',
  ...aloud,
});
export const Whisper = defineCommand({
  name: 'chat.whisper',
  description: 'Speak to those beside you',
  alias: 'whisper',
  ...aloud,
});
export const Yell = defineCommand({
  name: 'chat.yell',
  description: 'Be heard from afar',
  alias: 'yell',
  ...aloud,
});
export const SayOutOfCharacter = defineCommand({
  name: 'chat.ooc',
  description: 'Speak to every player, out of character',
  alias: 'ooc',
  ...aloud,
});
export const Advertise = defineCommand({
  name: 'chat.advert',
  description: 'Pay to tell the whole town',
  alias: 'advert',
  ...byDevice,
});
export const Radio = defineCommand({
  name: 'chat.radio',
  description: 'Speak to those on duty in your job or its group',
  alias: 'radio',
  ...byDevice,
});

export const PrivateMessage = defineCommand({
  name: 'chat.pm',
  description: 'Write to one character, wherever they are',
  alias: 'pm',
  tolerates: 'all',
  input: z.object({ to: z.string().min(1).max(100), text: Words }),
});

export const RollDice = defineCommand({
  name: 'chat.roll',
  description: 'Roll dice, such as 2d6+1, for those near you to see',
  alias: 'roll',
  tolerates: 'all',
  input: z.object({ dice: z.string().max(MAX_LINE_LENGTH) }),
  output: z.object({ total: z.int() }),
});

/** It does as `chat.roll` does. */
export const RollDiceShort = defineCommand({
  name: 'chat.r',
  description: 'Short for /roll',
  alias: 'r',
  tolerates: 'all',
  input: RollDice.input,
  output: RollDice.output,
});

/** The lines are also sent to the caller's chat window. */
export const Help = defineCommand({
  name: 'chat.help',
  description: 'List the commands that you can type, or explain one',
  alias: 'help',
  actor: 'any',
  input: z.object({ command: z.string().max(100).optional() }),
  output: z.object({ lines: z.array(z.string()) }),
});

/** It answers as the command that the line stands for does. */
export const SendLine = defineCommand({
  name: 'chat.send',
  description: 'Say a typed line or, if it starts with a slash, run the command that it names',
  actor: 'any',
  input: z.object({ line: z.string().trim().min(1).max(MAX_LINE_LENGTH) }),
  output: z.unknown(),
});

const Parameter = z.object({
  name: z.string(),
  kind: z.enum(['character', 'account', 'text', 'number', 'boolean', 'choice', 'json']),
  /** A number that is typed in the currency's units. */
  isMoney: z.literal(true).optional(),
  /** Text that names an entry of this kind of content, by its id or its name. */
  contentKind: z.string().optional(),
  isOptional: z.boolean(),
  choices: z.array(z.string()),
});

/** One argument of a typed command. */
export type Parameter = Readonly<z.output<typeof Parameter>>;

/** In order of alias. */
export const AliasesView = defineView({
  name: 'chat.aliases',
  description: 'The commands that you may type, for completion',
  actor: 'any',
  output: z.object({
    aliases: z.array(
      z.object({
        alias: z.string(),
        command: z.string(),
        description: z.string(),
        usage: z.string(),
        parameters: z.array(Parameter),
      }),
    ),
  }),
});

/** The times are world time, and null when there is no wait. */
export const ChatStatusView = defineView({
  name: 'chat.status',
  description: 'Which channels you can use, and what an advert costs',
  output: z.object({
    hasRadio: z.boolean(),
    advertPrice: z.int(),
    advertReadyAtMs: z.number().nullable(),
    oocReadyAtMs: z.number().nullable(),
  }),
});
