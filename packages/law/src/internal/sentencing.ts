import { Refusal, definePanel, type PanelAction } from '@applejack/core';
import { Jail, SearchView } from '../contract.ts';
import { authorise } from './authority.ts';
import type { Deps } from './deps.ts';
import * as Say from './messages.ts';
import { sentenceLimits } from './settings.ts';

const ROUND_MINUTES = [1, 2, 3, 5, 10, 15, 30, 60];

export const SentencePanel = definePanel({
  name: 'law.sentence',
  title: Say.SentenceLabel(),
  display: 'window',
  size: 'narrow',
  input: SearchView.input,
});

/** Lets an officer choose how long a suspect goes to jail for. */
export function showSentencing({ characters, conditions, hud, law, settings }: Deps): void {
  const { min, max } = sentenceLimits(settings);
  const choices = [
    ...new Set([Math.ceil(min), Math.floor(max), ...ROUND_MINUTES.map((minutes) => minutes * 60)]),
  ]
    .filter((seconds) => seconds >= min && seconds <= max)
    .sort((a, b) => a - b);

  hud.register(SentencePanel, ({ actor, input: { characterId } }) => {
    authorise(law, { characterId: actor.characterId, power: 'jail', subjectId: characterId });
    if (!law.isRestrained(characterId)) throw new Refusal(Say.NotRestrained());
    const { name } = characters.require(characterId);
    const grounds = law.warrantFor(characterId, 'arrest')?.grounds;
    const unavailable = conditions.whyNot(actor.characterId);
    const actions = choices.map((seconds): PanelAction => ({
      label: seconds % 60 ? Say.InSeconds({ seconds }) : Say.InMinutes({ minutes: seconds / 60 }),
      command: Jail.name,
      input: { characterId, seconds },
      isQuiet: seconds !== settings.sentenceSeconds,
      ask: Say.JailQuestion({ name }),
      after: 'close',
      unavailable,
    }));
    const details = grounds ? [Say.WantedFor({ grounds })] : [];
    return [
      { type: 'rows', rows: [{ id: characterId, characterId, title: name, details }] },
      { type: 'text', style: 'hint', text: Say.SentenceHint() },
      { type: 'actions', actions },
    ];
  });
}
