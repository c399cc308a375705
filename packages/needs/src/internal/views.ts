import {
  Clock,
  Hud,
  Views,
  definePanel,
  phrase,
  type Block,
  type ServiceResolver,
} from '@applejack/core';
import { LevelsView, MAX_LEVEL } from '../contract.ts';
import { Needs } from '../services.ts';
import { NeedsTitle } from './messages.ts';
import type { Settings } from './settings.ts';

const NeedsPanel = definePanel({ name: 'needs.levels', title: NeedsTitle() });

export function showNeeds(services: ServiceResolver, { kinds }: Settings): void {
  const clock = services.getRequiredService(Clock);
  const needs = services.getRequiredService(Needs);

  services.getRequiredService(Views).provide(LevelsView, ({ actor: { characterId } }) => ({
    atMs: clock.now(),
    needs: needs.levelsOf(characterId).map((level) => ({ ...level, max: MAX_LEVEL })),
  }));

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
