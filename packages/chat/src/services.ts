import { defineService, type Audience, type Text } from '@applejack/core';
import type { Channel } from './contract.ts';

/** What a character says. */
export interface Utterance {
  readonly characterId: string;
  readonly channel: Channel;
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
