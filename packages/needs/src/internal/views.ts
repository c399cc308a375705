import {
  Clock,
  Hud,
  Views,
  definePanel,
  phrase,
  type Block,
  type ServiceResolver,
} from '@applejack/core';
import { LevelsView, MAX_LEVEL, StaminaView } from '../contract.ts';
import { Needs, Stamina } from '../services.ts';
import { NeedsTitle, StaminaLabel } from './messages.ts';
import type { Settings } from './settings.ts';

const NeedsPanel = definePanel({ name: 'needs.levels', title: NeedsTitle() });
const StaminaPanel = definePanel({ name: 'needs.stamina', title: StaminaLabel() });

export function showNeeds(
  services: ServiceResolver,
  { kinds, stamina: { recoversAt } }: Settings,
): void {
  const stamina = services.getRequiredService(Stamina);
  const clock = services.getRequiredService(Clock);
  const needs = services.getRequiredService(Needs);

  services.getRequiredService(Views).provide(LevelsView, ({ actor: { characterId } }) => ({
    atMs: clock.now(),
    needs: needs.levelsOf(characterId).map((level) => ({ ...level, max: MAX_LEVEL })),
  }));

  services.getRequiredService(Views).provide(StaminaView, ({ actor: { characterId } }) => ({
    ...stamina.get(characterId),
    atMs: clock.now(),
    max: MAX_LEVEL,
    recoversAt,
  }));

  services.getRequiredService(Hud).register(StaminaPanel, ({ actor: { characterId } }) => {
    const { value, perSecond } = stamina.get(characterId);
    const drift = { perSecond, atMs: clock.now() };
    return [{ type: 'bar', label: StaminaLabel(), value, max: MAX_LEVEL, drift }];
  });

  services.getRequiredService(Hud).register(NeedsPanel, ({ actor: { characterId } }) => {
    const bars = needs.levelsOf(characterId).map(({ need, value, perSecond }): Block => ({
      type: 'bar',
      label: phrase(`needs.kinds.${need}`, kinds[need]?.label ?? need),
      value,
      max: MAX_LEVEL,
      drift: { perSecond, atMs: clock.now() },
    }));
    return bars.length ? bars : null;
  });
}
