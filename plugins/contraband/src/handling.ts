import { Refusal } from '@applejack/core';
import { ReasonLabels } from '@applejack/economy';
import {
  Interactions,
  ThingKinds,
  TimedActionKinds,
  defineTimedAction,
  timedActionKind,
  type Action,
  type Appearance,
} from '@applejack/world';
import { z } from 'zod';
import {
  DestroyMachine,
  DestroyingMachine,
  MACHINE_KIND,
  MachineDestroyed,
  MachineRefilled,
  RefillMachine,
  RefillingMachine,
} from './contract.ts';
import type { Deps } from './deps.ts';
import { MachineRows, openMachines, type Machine } from './machines.ts';
import {
  DestroyLabel,
  DestroyOwnQuestion,
  DestroyQuestion,
  Destroying,
  NotEmpty,
  Reason,
  RefillLabel,
  RefillQuestion,
  Remaining,
  Rewarded,
  UnknownMachine,
} from './messages.ts';
import { refillPriceOf, whyNotPay } from './prices.ts';

const Wrecking = defineTimedAction({
  name: 'contraband.wrecking',
  payload: z.object({ machineId: z.string() }),
});

/** Shows machines, and lets those in reach refill and destroy them. */
export function serveHandling(deps: Deps): void {
  const {
    commands,
    economy,
    events,
    items,
    notices,
    registries,
    store,
    things,
    timedActions: actions,
  } = deps;
  const { destroySeconds } = deps.settings;
  const rows = store.open(MachineRows);
  const machines = openMachines(deps);

  function requireInReach(characterId: string, id: string): Machine {
    things.requireReach(characterId, { kind: MACHINE_KIND, id });
    const machine = machines.get(id);
    if (!machine) throw new Refusal(UnknownMachine());
    deps.sharing.requireApart(characterId, machine.row.ownerId);
    return machine;
  }

  function destroy(characterId: string, { machineId }: { machineId: string }): void {
    const { id: model, payout: amount } = requireInReach(characterId, machineId).model;
    events.propose(DestroyingMachine, { characterId, model, machineId, amount });
    machines.remove(machineId);
    economy.pay(characterId, amount, DestroyMachine.name);
    events.publish(MachineDestroyed, { characterId, model, machineId, amount });
    notices.toast({ characterId }, Rewarded({ amount }), 'success');
  }

  commands.handle(RefillMachine, ({ actor: { characterId }, input: { machineId } }) => {
    const { row, model } = requireInReach(characterId, machineId);
    if (row.payoutsLeft) throw new Refusal(NotEmpty());
    const payment = {
      characterId,
      model: model.id,
      machineId,
      amount: refillPriceOf(deps, characterId, model),
    };
    events.propose(RefillingMachine, payment);
    if (payment.amount) economy.charge(characterId, payment.amount, RefillMachine.name);
    rows.put({ ...row, payoutsLeft: model.payoutsPerRefill });
    events.publish(MachineRefilled, payment);
  });

  commands.handle(DestroyMachine, ({ actor: { characterId }, input: { machineId } }) => {
    requireInReach(characterId, machineId);
    actions.start(characterId, Wrecking, {
      durationMs: destroySeconds * 1000,
      payload: { machineId },
    });
  });

  registries
    .open(TimedActionKinds)
    .add(timedActionKind(Wrecking, { label: () => Destroying(), complete: destroy }));
  for (const { name } of [RefillMachine, DestroyMachine])
    registries.open(ReasonLabels).add({ reason: name, label: Reason() });

  registries.open(ThingKinds).add({
    name: MACHINE_KIND,
    describe(id, viewerId): Appearance | undefined {
      const machine = machines.get(id);
      if (!machine) return undefined;
      const { row, model } = machine;
      return {
        label: items.nameOf(model.item),
        caption: row.ownerId === viewerId ? Remaining({ count: row.payoutsLeft }) : undefined,
        colour: model.colour,
        icon: items.get(model.item)?.icon,
        width: 0.9,
        height: 0.9,
      };
    },
  });

  registries.open(Interactions).add({
    thing(characterId, { kind, id: machineId }): Action[] {
      const machine = kind === MACHINE_KIND ? machines.get(machineId) : undefined;
      if (!machine) return [];
      const input = { machineId };
      const named = { machine: items.nameOf(machine.model.item) };
      const question = machine.row.ownerId === characterId ? DestroyOwnQuestion : DestroyQuestion;
      const wreck = { label: DestroyLabel(), command: DestroyMachine, input, ask: question(named) };
      if (machine.row.payoutsLeft) return [wreck];
      const amount = refillPriceOf(deps, characterId, machine.model);
      const refill = {
        label: RefillLabel({ amount }),
        command: RefillMachine,
        input,
        ask: RefillQuestion({ ...named, amount }),
        unavailable: whyNotPay(deps, characterId, amount),
      };
      return [refill, wreck];
    },
  });
}
