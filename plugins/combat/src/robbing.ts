import { Refusal, type Phrase } from '@applejack/core';
import { ReasonLabels } from '@applejack/economy';
import { bagId, carriedId, type Stack } from '@applejack/inventory';
import {
  Interactions,
  TimedActionKinds,
  defineTimedAction,
  timedActionKind,
} from '@applejack/world';
import { z } from 'zod';
import { Rob, Robbed, Robbing } from './contract.ts';
import { createCountdown } from './countdown.ts';
import type { Deps } from './deps.ts';
import { attempt, requireDowned, takeCash } from './downed.ts';
import * as Say from './messages.ts';
import type { Safety } from './safety.ts';

const Rifling = defineTimedAction({ name: Rob.name, payload: z.object({ victimId: z.string() }) });

/** Moves weapons first, then whatever comes to hand, from bags too. It leaves what the robber cannot carry. */
function takeStacks(
  { inventory, items, random, settings }: Deps,
  victimId: string,
  robberId: string,
): Stack[] {
  const candidates = inventory
    .allIn(carriedId(victimId))
    .flatMap((stack) => {
      const item = items.get(stack.item);
      if (!item || inventory.container(bagId(stack.id))) return [];
      if (settings.robSpares.some((name) => name === item.id || name === item.category)) return [];
      return [{ stack, rank: random.float() - (item.category === 'weapon' ? 1 : 0) }];
    })
    .sort((a, b) => a.rank - b.rank);
  const taken: Stack[] = [];
  for (const { stack } of candidates) {
    if (taken.length === settings.robStacks) break;
    const move = (): void => {
      inventory.move({ stackId: stack.id, to: carriedId(robberId) }, { reason: Rob.name });
    };
    if (attempt(move)) taken.push(stack);
  }
  return taken;
}

export function serveRobbing(deps: Deps, safety: Safety): void {
  const { characters, commands, conditions, economy, events, inventory, notices } = deps;
  const { registries, settings, timedActions } = deps;
  const respite = createCountdown(deps, 'combat.respite');
  const nameOf = (characterId: string): { name: string } => ({
    name: characters.get(characterId)?.name ?? '',
  });

  const whyNot = (characterId: string, victimId: string): Phrase | undefined =>
    respite.isRunning(victimId) ? Say.JustRobbed() : safety.whyNotHarm(victimId, characterId);

  function requireVictim(characterId: string, victimId: string): void {
    requireDowned(deps, characterId, victimId);
    const reason = conditions.whyNot(characterId) ?? whyNot(characterId, victimId);
    if (reason) throw new Refusal(reason);
    events.propose(Robbing, { characterId, victimId });
  }

  function complete(characterId: string, { victimId }: { victimId: string }): void {
    requireVictim(characterId, victimId);
    const wanted = Math.min(
      Math.floor(economy.cashOf(victimId) * settings.robShare),
      settings.robMaxCash,
    );
    const cash = takeCash(deps, victimId, characterId, wanted, Rob.name);
    const taken = takeStacks(deps, victimId, characterId);
    if (!cash && !taken.length) throw new Refusal(Say.NothingToTake());
    respite.start(victimId, settings.robCooldownSeconds);
    safety.noteHarm(characterId);
    events.publish(Robbed, {
      characterId,
      victimId,
      cash,
      items: taken.map(({ item, count }) => ({ item, count })),
    });

    const loot = [
      ...(cash ? [Say.CashLoot({ amount: cash })] : []),
      ...taken.map((stack) => Say.ItemLoot({ item: inventory.labelOf(stack), count: stack.count })),
    ].reduce((first, next) => Say.MoreLoot({ first, next }));
    notices.toast({ characterId }, Say.YouRobbed({ ...nameOf(victimId), loot }), 'success');
    notices.toast(
      { characterId: victimId },
      Say.RobbedYou({ ...nameOf(characterId), loot }),
      'warning',
    );
  }

  registries.open(TimedActionKinds).add(
    timedActionKind(Rifling, {
      label: ({ victimId }) => Say.RobbingLabel(nameOf(victimId)),
      complete,
    }),
  );
  commands.handle(Rob, ({ actor: { characterId }, input: { characterId: victimId } }) => {
    requireVictim(characterId, victimId);
    timedActions.start(characterId, Rifling, {
      durationMs: settings.robSeconds * 1000,
      payload: { victimId },
    });
    safety.noteHarm(characterId);
    notices.toast({ characterId: victimId }, Say.BeingRobbed(nameOf(characterId)), 'warning');
  });
  registries.open(ReasonLabels).add({ reason: Rob.name, label: Say.RobberyReason() });
  registries.open(Interactions).add({
    character(robberId, characterId) {
      if (!conditions.has(characterId, 'downed')) return [];
      const [ask, unavailable] = [
        Say.RobQuestion(nameOf(characterId)),
        whyNot(robberId, characterId),
      ];
      return [{ label: Say.RobLabel(), command: Rob, input: { characterId }, ask, unavailable }];
    },
  });
}
