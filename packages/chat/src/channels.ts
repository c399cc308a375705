import { SpeechCommands } from '@applejack/characters';
import {
  Commands,
  Registries,
  defineRegistry,
  type Audience,
  type CommandDefinition,
  type ServiceResolver,
  type Text,
} from '@applejack/core';
import type { z } from 'zod';
import type { SpokenLine } from './contract.ts';
import { Chat, type Utterance } from './services.ts';

/** A way to speak: who hears it, and how it reads. */
export interface ChatChannel {
  /** In its owner's namespace, such as `gangs.gang`. */
  readonly name: string;
  /** It may only read. Throw a `Refusal` at one who may not speak here. */
  audienceOf(utterance: Utterance): Audience;
  /** The whole line. `name` is the speaker's, and `to` is the receiver's or empty. */
  display(line: Readonly<Record<'name' | 'text' | 'to', string>>): Text;
  /** As `#rrggbb`. */
  readonly colour?: string;
  /** Shows the words over the speaker too. */
  readonly isAloud?: boolean;
  /** Tells no client who spoke. The journal still has it. */
  readonly isAnonymous?: boolean;
  /** Keeps the words from staff who lack `chat.read-private-messages`. */
  readonly isPrivate?: boolean;
  /** How long an account waits between two lines. */
  readonly cooldownSeconds?: number;
}

/** Every channel, the built-in ones too. `Chat.speak` takes the name of any. */
export const ChatChannels = defineRegistry<ChatChannel>('chat.channels', {
  keyOf: ({ name }) => name,
});

/** Adds a channel, and handles the command that speaks on it, at the speaking rate. Call it in `initialize`. */
export function addChannel(
  services: ServiceResolver,
  command: CommandDefinition<typeof SpokenLine, z.ZodVoid, 'character'>,
  channel: Omit<ChatChannel, 'name'> & { readonly name?: string },
): void {
  const { chat, commands, registries } = services.resolve({
    chat: Chat,
    commands: Commands,
    registries: Registries,
  });
  const { name = command.name } = channel;
  registries.open(ChatChannels).add({ ...channel, name });
  registries.open(SpeechCommands).add(command);
  commands.handle(command, ({ actor: { characterId }, input: { text } }) => {
    chat.speak({ characterId, channel: name, text });
  });
}
