import { defineService, type Audience, type Text } from '@applejack/core';

/** What a character says. */
export interface Utterance {
  readonly characterId: string;
  /** A `Channel`, or the name of one that a plugin added. */
  readonly channel: string;
  readonly text: string;
  /** The character whom a private message is for. */
  readonly to?: string;
}

/** Puts lines in chat windows, once the transaction has committed. */
export interface Chat {
  /** Mutes, cooldowns and the price of an advert apply. An offline character speaks where it left. */
  speak(utterance: Utterance): void;
  /** Sends a line from the system, in each reader's language. */
  tell(to: Audience, text: Text): void;
}
export const Chat = defineService<Chat>('Chat');
