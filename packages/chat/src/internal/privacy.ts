import { PrivateFacts, privateFact, type PayloadOf } from '@applejack/core';
import { ReadPrivateMessages, Spoken } from '../contract.ts';
import type { Deps } from './deps.ts';

/** The journal's older private messages have only their channel to show it. */
const isPrivate = (speech: PayloadOf<typeof Spoken>): boolean =>
  speech.isPrivate ?? speech.channel === 'pm';

export function hidePrivateMessages({ permissions, registries }: Deps): void {
  permissions.declare(ReadPrivateMessages);
  registries.open(PrivateFacts).add(privateFact(Spoken, ReadPrivateMessages, isPrivate));
}
