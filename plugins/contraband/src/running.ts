import type { CharacterData } from '@applejack/characters';
import { Refusal, type PayloadOf } from '@applejack/core';
import { ReasonLabels } from '@applejack/economy';
import { ItemEffects, defineItemEffect, type ItemUse } from '@applejack/items';
import { PaydayEntries } from '@applejack/jobs';
import { z } from 'zod';
import {
  MACHINE_KIND,
  MachineSetUp,
  MachineModelKind,
  PaidOut,
  PayingOut,
  SettingUpMachine,
} from './contract.ts';
import type { Deps } from './deps.ts';
import { MachineRows, openMachines, type Machine } from './machines.ts';
import { NotHere, Paid, RanOut, Reason, TooMany, UnknownModel } from './messages.ts';

const PAYOUT = 'contraband.payout';

/** Sets machines up and pays their owners. */
export function runMachines(deps: Deps): void {
  const { content, economy, events, items, notices, random, registries, store, things, world } =
    deps;
  const models = content.open(MachineModelKind);
  const rows = store.open(MachineRows);
  const machines = openMachines(deps);

  function setUp({ characterId, item }: ItemUse): void {
    const model = models.all().find((each) => each.item === item);
    if (!model) throw new Refusal(UnknownModel({ model: item }));
    if (machines.countOf(characterId, model) >= model.limit) {
      throw new Refusal(TooMany({ machine: items.nameOf(item), max: model.limit }));
    }
    // Where nobody else can come, nobody could destroy it.
    if (deps.instances.get(world.positionOf(characterId).instance ?? ''))
      throw new Refusal(NotHere());
    events.propose(SettingUpMachine, { characterId, model: model.id });
    const { id } = rows.put({
      id: random.id(),
      model: model.id,
      ownerId: characterId,
      payoutsLeft: model.payoutsPerRefill,
    });
    things.put({ kind: MACHINE_KIND, id }, world.positionOf(characterId));
    events.publish(MachineSetUp, { characterId, model: model.id, machineId: id });
  }

  /** A guard that is down has not withheld anything, so its refusal is thrown on and payday is retried. */
  function isWithheld(payment: PayloadOf<typeof PayingOut>): boolean {
    try {
      events.propose(PayingOut, payment);
      return false;
    } catch (error) {
      if (!(error instanceof Refusal) || error.isTemporary) throw error;
      return true;
    }
  }

  function payOut({ row, model }: Machine): void {
    const { ownerId: characterId, payoutsLeft } = row;
    const payment = { characterId, model: model.id, machineId: row.id, amount: model.payout };
    if (!payoutsLeft || isWithheld(payment)) return;
    economy.pay(characterId, model.payout, PAYOUT);
    rows.put({ ...row, payoutsLeft: payoutsLeft - 1 });
    events.publish(PaidOut, payment);
    const machine = items.nameOf(model.item);
    notices.toast({ characterId }, Paid({ machine, amount: model.payout }), 'success');
    if (payoutsLeft === 1) notices.toast({ characterId }, RanOut({ machine }), 'warning');
  }

  registries
    .open(ItemEffects)
    .add(defineItemEffect({ name: 'contraband.set-up', parameters: z.object({}), apply: setUp }));
  registries
    .open(PaydayEntries)
    .add((characterId) => machines.ownedBy(characterId).forEach(payOut));
  registries.open(ReasonLabels).add({ reason: PAYOUT, label: Reason() });
}

export function ownerData(deps: Deps): CharacterData {
  const rows = deps.store.open(MachineRows);
  const machines = openMachines(deps);
  return {
    owner: 'contraband',
    // A machine that is set up stays where it is.
    luggage: 'stays',
    characterIds: () => rows.keys('owner').map(String),
    deleted(characterId): void {
      for (const { id } of rows.find('owner', characterId)) machines.remove(id);
    },
  };
}
