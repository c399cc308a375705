import { SpeechCommands } from '@applejack/characters';
import { ReadPrivateMessages } from '@applejack/chat';
import { PrivateFacts, Refusal, privateFact, type Text } from '@applejack/core';
import { ReasonLabels, bankAccount } from '@applejack/economy';
import {
  AddContact,
  MarkRead,
  MessageSent,
  RemoveContact,
  SendMessage,
  SendMoney,
  SendingMessage,
} from './contract.ts';
import type { Deps } from './deps.ts';
import * as Say from './messages.ts';
import type { Phones } from './phones.ts';

export function servePhones(deps: Deps, phones: Phones): void {
  const { characters, commands, economy, events, notices, registries, settings } = deps;

  function requireOther(characterId: string, otherId: string): void {
    if (characters.require(otherId).id === characterId) throw new Refusal(Say.NotYourself());
  }

  function ring(from: string, characterId: string, text: Text): void {
    notices.toast({ characterId }, Say.Received({ name: characters.require(from).name, text }));
    notices.sound({ characterId }, 'chime.wav');
  }

  commands.handle(SendMessage, ({ actor: { characterId }, input: { to, text } }) => {
    requireOther(characterId, to);
    events.propose(SendingMessage, { characterId, to, text });
    phones.deliver(characterId, to, text);
    events.publish(MessageSent, { characterId, to, text });
    ring(characterId, to, text);
  });

  commands.handle(SendMoney, ({ actor: { characterId }, input: { to, amount } }) => {
    const { maxPayment: max } = settings;
    if (amount > max) throw new Refusal(max ? Say.OverLimit({ max }) : Say.NoPayments());
    requireOther(characterId, to);
    economy.transfer(bankAccount(characterId), bankAccount(to), amount, SendMoney.name);
    phones.deliver(characterId, to, amount);
    ring(characterId, to, Say.PaidYou({ amount }));
  });

  commands.handle(AddContact, ({ actor, input }) => {
    requireOther(actor.characterId, input.characterId);
    phones.addContact(actor.characterId, input.characterId);
  });
  commands.handle(RemoveContact, ({ actor, input }) => {
    phones.removeContact(actor.characterId, input.characterId);
  });
  commands.handle(MarkRead, ({ actor, input }) => {
    phones.markRead(actor.characterId, input.characterId);
  });

  for (const command of [SendMessage, SendMoney]) registries.open(SpeechCommands).add(command);
  registries.open(PrivateFacts).add(privateFact(MessageSent, ReadPrivateMessages));
  registries.open(ReasonLabels).add({ reason: SendMoney.name, label: Say.Payment() });
}
