import { Campaigns, type Campaign } from '@applejack/campaigns';
import { SpeechCommands } from '@applejack/characters';
import { Refusal, type Text } from '@applejack/core';
import { DUALITY, RollDuality } from './contract.ts';
import type { Deps } from './deps.ts';
import { NoSession, SeveralSessions } from './messages.ts';

/** The campaigns under this system in whose session the character is playing now. */
export function tablesOf(campaigns: Campaigns, characterId: string): Campaign[] {
  return campaigns
    .of(characterId)
    .filter(({ system, sessionId }) => system === DUALITY && sessionId !== null)
    .filter(({ id }) => campaigns.roleOf(id, characterId) !== 'invited');
}

export function serveRolls(deps: Deps): void {
  const { campaigns, commands, messages, playSessions: sessions, registries } = deps;

  registries.open(SpeechCommands).add(RollDuality);

  commands.handle(RollDuality, ({ actor, input: sent }) => {
    const { campaignId, characterId = actor.characterId, ...input } = sent;
    const [table, another] = tablesOf(campaigns, actor.characterId).filter(
      ({ id }) => id === (campaignId ?? id),
    );
    if (!table) throw new Refusal(NoSession());
    if (another) throw new Refusal(SeveralSessions());
    const roll = sessions.roll({
      campaignId: table.id,
      characterId,
      rolledBy: actor.characterId,
      input,
    });
    const say = (text: Text): string => messages.format(text, actor.locale);
    return {
      ...roll,
      summary: say(roll.summary),
      dice: roll.dice.map((die) => ({ ...die, label: say(die.label) })),
    };
  });
}
