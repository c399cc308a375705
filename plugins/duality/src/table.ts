import { Campaigns, PlaySessions, type Campaign } from '@applejack/campaigns';
import { SpeechCommands } from '@applejack/characters';
import {
  Commands,
  Messages,
  Refusal,
  Registries,
  type ServiceResolver,
  type Text,
} from '@applejack/core';
import { DUALITY, RollDuality } from './contract.ts';
import { NoSession, SeveralSessions } from './messages.ts';

/** The campaigns under this system in whose session the character is playing now. */
export function tablesOf(campaigns: Campaigns, characterId: string): Campaign[] {
  return campaigns
    .of(characterId)
    .filter(({ system, sessionId }) => system === DUALITY && sessionId !== null)
    .filter(({ id }) => campaigns.roleOf(id, characterId) !== 'invited');
}

export function serveRolls(services: ServiceResolver): void {
  const campaigns = services.getRequiredService(Campaigns);
  const messages = services.getRequiredService(Messages);
  const sessions = services.getRequiredService(PlaySessions);

  services.getRequiredService(Registries).open(SpeechCommands).add(RollDuality);

  services.getRequiredService(Commands).handle(RollDuality, ({ actor, input: sent }) => {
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
