import { MovingIdentity } from '@applejack/accounts';
import { Refusal, type Actor } from '@applejack/core';
import {
  CreateCharacter,
  DamageCharacter,
  DeleteCharacter,
  DescribeCharacter,
  LeaveWorld,
  SelectCharacter,
} from '../contract.ts';
import type { Deps } from './deps.ts';
import { LoginHasCharacters, NoAccount, UnknownCharacter } from './messages.ts';

export function accountOf({ accountId }: Actor): string {
  if (accountId === undefined) throw new Refusal(NoAccount());
  return accountId;
}

export function serveCharacters({ characters, commands, events, health, presence }: Deps): void {
  /** Somebody else's character gets the same answer as none, so that ids cannot be probed. */
  function requireOwn(actor: Actor, characterId: string): void {
    if (characters.get(characterId)?.accountId === accountOf(actor)) return;
    throw new Refusal(UnknownCharacter());
  }

  commands.handle(CreateCharacter, ({ actor, input: { name, ...choices } }) => ({
    characterId: characters.create(accountOf(actor), name, choices).id,
  }));
  commands.handle(SelectCharacter, ({ actor, input: { characterId } }) => {
    requireOwn(actor, characterId);
    presence.select(characterId);
  });
  commands.handle(DescribeCharacter, ({ actor, input }) => {
    characters.describe(actor.characterId, input.description);
  });

  commands.handle(LeaveWorld, ({ actor }) => {
    presence.deselect(accountOf(actor));
  });
  commands.handle(DeleteCharacter, ({ actor, input: { characterId } }) => {
    requireOwn(actor, characterId);
    characters.delete(characterId, { isByPlayer: true });
  });
  commands.handle(DamageCharacter, ({ input: { characterId, amount, reason, by } }) => {
    health.damage(characterId, amount, reason, by);
    return { health: health.get(characterId) };
  });

  // The login may be the only way into its account, and so to these characters.
  events.subscribe(MovingIdentity, ({ fromAccountId, cancel }) => {
    if (characters.ofAccount(fromAccountId).length) cancel(LoginHasCharacters());
  });
}
