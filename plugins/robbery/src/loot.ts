import { Refusal, definePanel, type Phrase } from '@applejack/core';
import { ReasonLabels } from '@applejack/economy';
import { StackDetails, carriedId, type Stack } from '@applejack/inventory';
import { Confiscated, Jailed, evidenceId } from '@applejack/law';
import { z } from 'zod';
import { LOOT_ITEM, LootOpened, LootRecovered, OpenLoot } from './contract.ts';
import type { Deps } from './deps.ts';
import * as Say from './messages.ts';

const [OPENED, REWARD] = ['robbery.loot', 'robbery.reward'];
/** A bag that staff made by hand holds nothing. */
const Contents = z
  .object({ amount: z.int().nonnegative(), opensAtMs: z.number() })
  .catch({ amount: 0, opensAtMs: 0 });
const LootPanel = definePanel({
  name: 'robbery.takings',
  title: Say.LootTitle(),
  area: 'aside',
  order: 20,
});

type Bag = Stack & z.output<typeof Contents>;

const worthOf = (bags: readonly Bag[]): number =>
  bags.reduce((sum, { amount, count }) => sum + amount * count, 0);

/** The takings are an item until they are opened, so they can be found, seized, stolen and handed on. */
export function serveLoot(deps: Deps): void {
  const { clock, commands, economy, events, hud, inventory, law, notices, registries, settings } =
    deps;

  const bagsIn = (containerId: string): Bag[] =>
    (inventory.container(containerId) ? inventory.allIn(containerId) : [])
      .filter(({ item }) => item === LOOT_ITEM)
      .map((stack) => ({ ...stack, ...Contents.parse(stack.metadata) }));

  const whyNotOpen = (characterId: string): Phrase | undefined =>
    law.warrantFor(characterId, 'arrest') && Say.Wanted();

  function recover(characterId: string, by: string | null, containerId: string): void {
    const bags = bagsIn(containerId);
    if (!bags.length) return;
    for (const { id, count } of bags) inventory.remove(id, count, REWARD);
    const amount = worthOf(bags);
    const reward = Math.floor((amount * settings.rewardPercent) / 100);
    events.publish(LootRecovered, { characterId, amount, by });
    if (by === null || !reward) return;
    economy.pay(by, reward, REWARD);
    notices.toast({ characterId: by }, Say.Recovered({ amount, reward }), 'success');
  }

  // Otherwise the bag would come back with the rest of the evidence.
  events.subscribe(Confiscated, ({ characterId, by }) => {
    recover(characterId, by, evidenceId(characterId));
  });
  events.subscribe(Jailed, ({ characterId, by }) => {
    recover(characterId, by, carriedId(characterId));
  });

  commands.handle(OpenLoot, ({ actor: { characterId } }) => {
    const bags = bagsIn(carriedId(characterId));
    const cool = bags.filter(({ opensAtMs }) => opensAtMs <= clock.now());
    if (!bags.length) throw new Refusal(Say.NoLoot());
    const reason = whyNotOpen(characterId) ?? (cool.length ? undefined : Say.StillHot());
    if (reason) throw new Refusal(reason);
    for (const { id, count } of cool) inventory.remove(id, count, OPENED);
    const amount = worthOf(cool);
    if (amount) economy.pay(characterId, amount, OPENED);
    events.publish(LootOpened, { characterId, amount });
    return { amount };
  });

  hud.register(LootPanel, ({ actor: { characterId } }) => {
    const bags = bagsIn(carriedId(characterId));
    if (!bags.length) return null;
    const untilMs = Math.min(...bags.map(({ opensAtMs }) => opensAtMs));
    return [
      { type: 'text', text: Say.Carrying({ amount: worthOf(bags) }), untilMs },
      {
        type: 'button',
        label: Say.Open(),
        command: OpenLoot.name,
        unavailable: whyNotOpen(characterId),
      },
    ];
  });

  registries
    .open(StackDetails)
    .add(({ item, metadata }) =>
      item === LOOT_ITEM ? Say.Worth({ amount: Contents.parse(metadata).amount }) : undefined,
    );
  registries.open(ReasonLabels).add({ reason: OPENED, label: Say.LootTitle() });
  registries.open(ReasonLabels).add({ reason: REWARD, label: Say.RewardReason() });
}
