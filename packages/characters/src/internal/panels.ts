import { definePanel, type Block } from '@applejack/core';
import {
  CurrentCharacterView,
  DescribeCharacter,
  LeaveWorld,
  MAX_DESCRIPTION_LENGTH,
} from '../contract.ts';
import { changeButtons } from './creation.ts';
import { BLOCKS_BUTTON } from './blocks.ts';
import type { Deps } from './deps.ts';
import { Respawn } from './health.ts';
import * as Say from './messages.ts';

const ConditionsPanel = definePanel({
  name: 'characters.conditions',
  title: Say.CharacterTitle(),
  area: 'status',
  order: 0,
});
const HealthPanel = definePanel({
  name: 'characters.health',
  title: Say.HealthLabel(),
  area: 'status',
  order: 30,
});
const OptionsPanel = definePanel({
  name: CurrentCharacterView.name,
  title: Say.OptionsTitle(),
  display: 'window',
});

export function showPanels(deps: Deps): void {
  const { characters, clock, conditions, health, hud, settings, presence } = deps;

  function leaveButton(characterId: string): Block {
    const reason = settings.maxStaySeconds ? presence.whyStay(characterId) : undefined;
    const ask = reason && Say.WillStay({ reason });
    return {
      type: 'button',
      label: Say.SwitchLabel(),
      command: LeaveWorld.name,
      isQuiet: true,
      ask,
    };
  }

  hud.register(ConditionsPanel, ({ actor }) => {
    const labels = [
      ...conditions.labelsOf(actor.characterId),
      ...(presence.isIdle(actor.characterId) ? [Say.IdleLabel()] : []),
    ];
    return labels.length ? labels.map((text) => ({ type: 'text', style: 'alarm', text })) : null;
  });

  hud.register(HealthPanel, ({ actor: { characterId } }) => {
    const value = health.get(characterId);
    const bar: Block = {
      type: 'bar',
      label: Say.HealthLabel(),
      value,
      max: settings.maxHealth,
      colour: '#e8695c',
    };
    if (value > 0) return [bar];
    const untilMs = clock.dueAt(Respawn, characterId);
    return [bar, { type: 'text', text: Say.AwaitingRespawn(), untilMs }];
  });

  hud.addTool(OptionsPanel, { icon: 'tools/options.svg', key: 'O', order: 1000 });
  hud.register(OptionsPanel, ({ actor }) => [
    {
      type: 'section',
      title: Say.CharacterTitle(),
      blocks: [
        {
          type: 'form',
          label: Say.SaveLabel(),
          command: DescribeCharacter.name,
          done: Say.Saved(),
          fields: [
            {
              name: 'description',
              label: Say.DescriptionLabel(),
              kind: 'paragraph',
              initial: characters.descriptionOf(actor.characterId),
              max: MAX_DESCRIPTION_LENGTH,
            },
          ],
        },
        changeButtons(deps),
        { type: 'actions', actions: [BLOCKS_BUTTON] },
        leaveButton(actor.characterId),
      ],
    },
  ]);
}
