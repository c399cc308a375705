import { definePanel, type Block, type Phrase } from '@applejack/core';
import { LevelsView, MAX_LEVEL, StaminaView } from '../contract.ts';
import type { Deps } from './deps.ts';
import { NeedsTitle, StaminaLabel, needLabel } from './messages.ts';

const NeedsPanel = definePanel({
  name: 'needs.levels',
  title: NeedsTitle(),
  area: 'status',
  order: 40,
});
const StaminaPanel = definePanel({
  name: 'needs.stamina',
  title: StaminaLabel(),
  area: 'status',
  order: 50,
});

export function showNeeds(deps: Deps): void {
  const { clock, hud, messages, needs, stamina, views } = deps;
  const {
    kinds,
    stamina: { recoversAt },
  } = deps.settings;

  const labelOf = (need: string): Phrase => needLabel(deps.settings, need);
  messages.declare(() => Object.keys(kinds).map(labelOf));

  views.provide(LevelsView, ({ actor: { characterId } }) => ({
    atMs: clock.now(),
    needs: needs.levelsOf(characterId).map((level) => ({ ...level, max: MAX_LEVEL })),
  }));

  views.provide(StaminaView, ({ actor: { characterId } }) => ({
    ...stamina.get(characterId),
    atMs: clock.now(),
    max: MAX_LEVEL,
    recoversAt,
  }));

  hud.register(StaminaPanel, ({ actor: { characterId } }) => {
    const { value, perSecond } = stamina.get(characterId);
    const drift = { perSecond, atMs: clock.now() };
    return [
      { type: 'bar', label: StaminaLabel(), value, max: MAX_LEVEL, colour: '#7fcf8a', drift },
    ];
  });

  hud.register(NeedsPanel, ({ actor: { characterId } }) => {
    const bars = needs.levelsOf(characterId).map(({ need, value, perSecond }): Block => ({
      type: 'bar',
      label: labelOf(need),
      value,
      max: MAX_LEVEL,
      drift: { perSecond, atMs: clock.now() },
    }));
    return bars.length ? bars : null;
  });
}
