import { SpeechCommands, UnblockableCommands } from '@applejack/characters';
import { Refusal } from '@applejack/core';
import {
  IssueWarrant,
  Jail,
  Pardon,
  ReleasePrisoner,
  Restrain,
  ReturnEvidence,
  RevokeWarrant,
  Unrestrain,
  WarrantKind,
} from '../contract.ts';
import type { Power } from '../services.ts';
import { authorise } from './authority.ts';
import type { Deps } from './deps.ts';
import { createWhyNotHandle } from './evidence.ts';
import { NotRestrained, OutsideLimits } from './messages.ts';
import { sentenceLimits } from './settings.ts';

export function serveLaw(deps: Deps): void {
  const { characters, commands, law, registries, world } = deps;
  const whyNotHandle = createWhyNotHandle(deps);

  function requirePower(characterId: string, power: Power, subjectId: string): void {
    authorise(law, { characterId, power, subjectId });
  }

  registries.open(UnblockableCommands).add('law');
  const speech = registries.open(SpeechCommands);
  for (const command of [IssueWarrant, Restrain]) speech.add(command);

  commands.handle(IssueWarrant, ({ actor: { characterId: by }, input }) => {
    requirePower(by, 'issue-warrant', input.characterId);
    law.issueWarrant(input, by);
  });

  commands.handle(RevokeWarrant, ({ actor: { characterId: by }, input: { characterId, kind } }) => {
    requirePower(by, 'revoke-warrant', characterId);
    law.revokeWarrant(characterId, kind, by);
  });

  commands.handle(Restrain, ({ actor: { characterId: by }, input: { characterId } }) => {
    requirePower(by, 'restrain', characterId);
    world.requireReach(by, characterId);
    law.restrain(characterId, by);
  });

  commands.handle(Unrestrain, ({ actor: { characterId: by }, input: { characterId } }) => {
    requirePower(by, 'unrestrain', characterId);
    world.requireReach(by, characterId);
    law.unrestrain(characterId, by);
  });

  commands.handle(Jail, ({ actor: { characterId: by }, input: { characterId, seconds } }) => {
    requirePower(by, 'jail', characterId);
    world.requireReach(by, characterId);
    if (!law.isRestrained(characterId)) throw new Refusal(NotRestrained());
    const { min, max } = sentenceLimits(deps.settings);
    if (seconds !== undefined && (seconds < min || seconds > max))
      throw new Refusal(OutsideLimits({ min, max }));
    law.jail(characterId, { seconds, by });
  });

  commands.handle(ReleasePrisoner, ({ actor: { characterId: by }, input: { characterId } }) => {
    requirePower(by, 'release', characterId);
    law.release(characterId, by);
  });

  commands.handle(ReturnEvidence, ({ actor: { characterId: by }, input: { characterId } }) => {
    const reason = whyNotHandle(by, characterId);
    if (reason) throw new Refusal(reason);
    law.returnEvidence(characterId, by);
  });

  commands.handle(Pardon, ({ input: { characterId } }) => {
    characters.require(characterId);
    for (const kind of WarrantKind.options) {
      if (law.warrantFor(characterId, kind)) law.revokeWarrant(characterId, kind);
    }
    if (law.isRestrained(characterId)) law.unrestrain(characterId);
    if (law.isJailed(characterId)) law.release(characterId);
  });
}
