import type { CharacterData } from '@applejack/characters';
import { Refusal, defineTimer, type Phrase } from '@applejack/core';
import { carriedId } from '@applejack/inventory';
import { ItemKind } from '@applejack/items';
import { Jailed, Restrained } from '@applejack/law';
import { TimedActionKinds, defineTimedAction, timedActionKind } from '@applejack/world';
import { z } from 'zod';
import type { Target } from './content.ts';
import {
  HoldUp,
  HoldUpFailed,
  HoldUpStarted,
  HoldUpSucceeded,
  LOOT_ITEM,
  StartingHoldUp,
} from './contract.ts';
import type { Deps } from './deps.ts';
import * as Say from './messages.ts';
import { ablePolice, isPolice, policeOnDuty } from './police.ts';
import { Alarms } from './tables.ts';

export const CLERK_KIND = 'robbery.clerk';
const WATCH_MS = 500;

const HoldingUp = defineTimedAction({
  name: 'robbery.holding-up',
  payload: z.object({ target: z.string(), place: z.string(), amount: z.int() }),
  interruptedBy: ['downed', 'leaving', 'cancelling'],
});
/** Its key is `shop <id>` or `account <id>`. The deadline is all that there is to a cooldown. */
const Cooldown = defineTimer({ name: 'robbery.cooldown', payload: z.null() });
const Trail = defineTimer({ name: 'robbery.trail', payload: z.string() });

function isArmed({ content, equipment }: Deps, characterId: string): boolean {
  const held = equipment.in(characterId, 'hand');
  return !!held && content.open(ItemKind).get(held.item)?.category === 'weapon';
}

/** So that nobody learns only at the end that they cannot take the bag. */
function hasRoom({ content, inventory }: Deps, characterId: string): boolean {
  const id = carriedId(characterId);
  const { slots, maxWeight } = inventory.container(id) ?? {};
  const weight = inventory.weightOf(id) + (content.open(ItemKind).get(LOOT_ITEM)?.weight ?? 0);
  return inventory.contents(id).length < (slots ?? Infinity) && weight <= (maxWeight ?? Infinity);
}

export function whyNot(deps: Deps, characterId: string, target: Target): Phrase | undefined {
  const { characters, clock, settings } = deps;
  const isCooling = (key: string): boolean => clock.dueAt(Cooldown, key) !== undefined;
  if (isPolice(deps, characterId)) return Say.OnDuty();
  if (!isArmed(deps, characterId)) return Say.Unarmed();
  if (isCooling(`shop ${target.id}`)) return Say.TillEmpty();
  if (isCooling(`account ${characters.require(characterId).accountId}`)) return Say.LieLow();
  const count = settings.policeNeeded;
  return ablePolice(deps).length < count ? Say.TooFewPolice({ count }) : undefined;
}

/** Takes hold-ups from the threat to the end of the trail. */
export function serveHoldUps(deps: Deps, targets: () => readonly Target[]): CharacterData {
  const { characters, clock, commands, events, inventory, law, messages, notices, npcs } = deps;
  const { random, registries, settings, store, timedActions, world } = deps;
  const alarms = store.open(Alarms);

  function makeWanted(characterId: string, place: string): void {
    const grounds = messages.format(Say.Grounds({ place: Say.shopName(world, place) }), undefined);
    law.issueWarrant({ characterId, kind: 'arrest', grounds });
  }

  function forget(characterId: string): void {
    alarms.delete(characterId);
    clock.cancel(Trail, characterId);
  }

  function startTrail(id: string): void {
    const alarm = alarms.get(id);
    if (!alarm) return;
    if (law.isRestrained(id) || law.isJailed(id) || !settings.trailSeconds) {
      forget(id);
      return;
    }
    alarms.put({ ...alarm, isUnderWay: false });
    clock.schedule(Trail, { key: id, afterMs: settings.trailSeconds * 1000, payload: id });
    const { name } = characters.require(id);
    notices.toast({ characterIds: policeOnDuty(deps) }, Say.Escaping({ name }), 'warning');
  }

  function whyOver(characterId: string, place: string): string | undefined {
    if (!world.isAt(characterId, place)) return 'fled';
    return isArmed(deps, characterId) ? undefined : 'disarmed';
  }

  commands.handle(HoldUp, ({ actor: { characterId }, input }) => {
    const target = targets().find(({ id }) => id === input.target);
    if (!target) throw new Refusal(Say.Unknown());
    const { id, place, loot, seconds } = target;
    const clerk = { kind: CLERK_KIND, id };
    npcs.requireReach(characterId, clerk);
    world.requireAt(characterId, place);
    const reason = whyNot(deps, characterId, target);
    if (reason) throw new Refusal(reason);
    if (!hasRoom(deps, characterId)) throw new Refusal(Say.HandsFull());
    events.propose(StartingHoldUp, { characterId, target: id });

    const payload = { target: id, place, amount: random.int(loot.min, loot.max) };
    timedActions.start(characterId, HoldingUp, { durationMs: seconds * 1000, payload });
    const { accountId, name } = characters.require(characterId);
    for (const [key, wait] of [
      [`shop ${id}`, settings.shopCooldownSeconds],
      [`account ${accountId}`, settings.robberCooldownSeconds],
    ] as const)
      clock.schedule(Cooldown, { key, afterMs: (seconds + wait) * 1000, payload: null });
    forget(characterId);
    alarms.put({ id: characterId, target: id, place, isUnderWay: true });
    makeWanted(characterId, place);
    npcs.say(characterId, clerk, Say.Plea());
    const alert = Say.Alert({ place: Say.shopName(world, place), name });
    notices.toast({ characterIds: policeOnDuty(deps) }, alert, 'warning');
    events.publish(HoldUpStarted, { characterId, target: id });
  });

  registries.open(TimedActionKinds).add(
    timedActionKind(HoldingUp, {
      label: () => Say.Emptying(),
      complete(characterId, { target, place, amount }): void {
        if (whyOver(characterId, place)) throw new Refusal(Say.Failed());
        const metadata = { amount, opensAtMs: clock.now() + settings.hotSeconds * 1000 };
        // Not `deliver`, whose claim box would keep the bag from a search.
        inventory.add(
          carriedId(characterId),
          { item: LOOT_ITEM, count: 1, metadata },
          'robbery.hold-up',
        );
        makeWanted(characterId, place);
        startTrail(characterId);
        notices.toast({ characterId }, Say.GotIt({ amount }), 'success');
        events.publish(HoldUpSucceeded, { characterId, target, amount });
      },
      interrupted(characterId, { target }, cause): void {
        if (characters.get(characterId)) startTrail(characterId);
        notices.toast({ characterId }, Say.Failed(), 'warning');
        events.publish(HoldUpFailed, { characterId, target, cause });
      },
    }),
  );

  clock.every(WATCH_MS, () => {
    for (const { id, place, isUnderWay } of alarms.all()) {
      const isAtIt = isUnderWay && timedActions.current(id)?.kind === HoldingUp.name;
      const cause = isAtIt && whyOver(id, place);
      if (cause) timedActions.interrupt(id, cause);
    }
  });

  clock.handle(Cooldown, () => undefined);
  clock.handle(Trail, forget);
  for (const caught of [Restrained, Jailed])
    events.subscribe(caught, ({ characterId }) => {
      if (timedActions.current(characterId)?.kind === HoldingUp.name)
        timedActions.interrupt(characterId, 'caught');
      forget(characterId);
    });

  return {
    owner: 'robbery',
    // Takings are in this world's money and time, so they must be opened or left here.
    luggage: 'stays',
    whyNotTravel: (id) =>
      deps.inventory.countOf(carriedId(id), LOOT_ITEM) ? Say.CannotTravel() : undefined,
    characterIds: () => alarms.all().map(({ id }) => id),
    deleted: forget,
  };
}
