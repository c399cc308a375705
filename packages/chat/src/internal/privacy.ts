import { PrivateFacts, privateFact } from '@applejack/core';
import { ReadPrivateMessages, Spoken } from '../contract.ts';
import type { Deps } from './deps.ts';

export function hidePrivateMessages({ permissions, registries }: Deps): void {
  permissions.declare(ReadPrivateMessages);
  registries
    .open(PrivateFacts)
    .add(privateFact(Spoken, ReadPrivateMessages, ({ channel }) => channel === 'pm'));
}
