import {
  Permissions,
  PrivateFacts,
  Registries,
  privateFact,
  type ServiceResolver,
} from '@applejack/core';
import { ReadPrivateMessages, Spoken } from '../contract.ts';

export function hidePrivateMessages(services: ServiceResolver): void {
  services.getRequiredService(Permissions).declare(ReadPrivateMessages);
  services
    .getRequiredService(Registries)
    .open(PrivateFacts)
    .add(privateFact(Spoken, ReadPrivateMessages, ({ channel }) => channel === 'pm'));
}
