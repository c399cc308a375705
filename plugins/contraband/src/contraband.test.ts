import { EventBus, Toast } from '@applejack/core';
import { Economy } from '@applejack/economy';
import { Inventory, UseItem, carriedId } from '@applejack/inventory';
import { Payday } from '@applejack/jobs';
import { bootGame, type Player } from '@applejack/testing';
import { InteractionsView, Things, ThingsView, World } from '@applejack/world';
import { describe, expect, it } from 'vitest';
import { BuyMachine, DestroyMachine, MACHINE_KIND, PayingOut, RefillMachine } from './contract.ts';
import Contraband from './index.ts';

const PRINTER = 'contraband.money-printer';
const LAB = 'contraband.drug-lab';
const SPAWN = { x: 0.5, y: 0.5 };
const plugin = { plugin: Contraband, folder: new URL('..', import.meta.url) };
const town = {
  walls: ['.'.repeat(20)],
  spawns: [SPAWN],
  places: [{ name: 'pawn-shop', label: 'Pawn shop', x: 0, y: 0, width: 1, height: 1 }],
};
const content = {
  'town.yaml': { 'world.maps': { town }, jobs: { citizen: { name: 'Citizen', salary: 0 } } },
};

async function bootTown() {
  const game = await bootGame({
    plugins: [plugin],
    content,
    settings: { economy: { startingCash: 5000 } },
  });
  const [ada, bo] = [await game.join('Ada'), await game.join('Bo')];
  const machines = () =>
    game
      .service(Things)
      .near(SPAWN, 1, MACHINE_KIND)
      .map(({ id }) => ({ machineId: id }));
  const carried = () => game.service(Inventory).contents(carriedId(ada.characterId));
  async function setUp(model: string) {
    await ada.run(BuyMachine, { model });
    return ada.attempt(UseItem, { stackId: carried()[0]?.id });
  }
  function paydays(count: number) {
    for (let day = 0; day < count; day++) game.service(Payday).runFor(ada.characterId);
  }
  return {
    game,
    ada,
    bo,
    carried,
    machines,
    paydays,
    setUp,
    cash: ({ characterId }: Player) => game.service(Economy).cashOf(characterId),
  };
}

describe.each([
  { model: PRINTER, price: 750, payout: 80, limit: 2, refill: 50 },
  { model: LAB, price: 250, payout: 25, limit: 5, refill: 15 },
])('$model', ({ model, price, payout, limit, refill }) => {
  it('pays four times, and again after a refill', async () => {
    const { game, ada, cash, machines, paydays, setUp } = await bootTown();
    await setUp(model);
    expect(await ada.attempt(RefillMachine, machines()[0])).toMatchObject({
      code: 'contraband.not-empty',
    });
    paydays(6);
    expect(cash(ada)).toBe(5000 - price + 4 * payout);
    await ada.run(RefillMachine, machines()[0]);
    paydays(1);
    expect(cash(ada)).toBe(5000 - price - refill + 5 * payout);
    await game.stop();
  });

  it('has a limit, past which the item is kept', async () => {
    const { game, carried, machines, setUp } = await bootTown();
    for (let count = 0; count < limit; count++) await setUp(model);
    expect(await setUp(model)).toMatchObject({ code: 'contraband.too-many' });
    expect([machines().length, carried().length]).toEqual([limit, 1]);
    await game.stop();
  });

  it('pays only the first of two who destroy it', async () => {
    const { game, ada, bo, cash, machines, paydays, setUp } = await bootTown();
    await setUp(model);
    await bo.run(DestroyMachine, machines()[0]);
    await game.advance(1);
    await ada.run(DestroyMachine, machines()[0]);
    await game.advance(5000);
    paydays(1);
    expect([cash(ada), cash(bo), machines()]).toEqual([5000 - price, 5000 + payout, []]);
    await game.stop();
  });
});

describe('contraband', () => {
  it('is bought at the market and handled within reach', async () => {
    const { game, bo, machines, setUp } = await bootTown();
    await setUp(PRINTER);
    const buttons = (await bo.panel('contraband.market')).actions();
    expect(buttons.map(({ input, unavailable }) => [input, unavailable])).toEqual([
      [{ model: LAB }, undefined],
      [{ model: PRINTER }, undefined],
    ]);
    game.service(World).teleport(bo.characterId, { x: 15, y: 0.5 });
    const away = { unavailable: expect.stringContaining('Pawn shop') };
    expect((await bo.panel('contraband.market')).actions()).toMatchObject([
      { label: 'Go there' },
      away,
      away,
    ]);
    expect(await bo.attempt(BuyMachine, { model: LAB })).toMatchObject({ code: 'world.not-there' });
    for (const command of [DestroyMachine, RefillMachine])
      expect(await bo.attempt(command, machines()[0])).toMatchObject({
        code: 'world.out-of-reach',
      });
    await game.stop();
  });

  it('asks before a machine is destroyed or refilled, and warns its owner', async () => {
    const { game, ada, bo, paydays, setUp } = await bootTown();
    await setUp(PRINTER);
    paydays(20);
    const questions = async (player: Player) =>
      (await player.view(InteractionsView)).targets
        .find(({ kind }) => kind === MACHINE_KIND)
        ?.actions.map(({ ask }) => ask);
    const refill = expect.stringMatching(/^Money printer: refill it for \$\d+\?$/);
    expect(await questions(ada)).toEqual([
      refill,
      'Money printer: this one is yours. Destroy it for good?',
    ]);
    expect(await questions(bo)).toEqual([refill, 'Money printer: destroy it for good?']);
    await game.stop();
  });

  it('tells a buyer what they have bought, and how to set it up', async () => {
    const { game, ada } = await bootTown();
    await ada.run(BuyMachine, { model: LAB });
    expect(ada.notices(Toast)).toEqual([
      { text: 'Bought: Drug lab. To set it up, use it from your inventory.', tone: 'success' },
    ]);
    await game.stop();
  });

  it('gives no such hint for a machine that went to the claim box', async () => {
    const { game, ada, carried } = await bootTown();
    for (let count = 0; count < 7; count++) await ada.run(BuyMachine, { model: LAB });
    const held = carried().reduce((sum, { count }) => sum + count, 0);
    expect(held).toBeLessThan(7);
    expect(ada.notices(Toast).map(({ tone }) => tone)).toEqual(
      Array.from({ length: 7 }, (_, index) => (index < held ? 'success' : 'warning')),
    );
    await game.stop();
  });

  it('shows its owner alone what is left, which a cancelled payout does not lower', async () => {
    const { game, ada, bo, paydays, setUp } = await bootTown();
    await setUp(PRINTER);
    paydays(1);
    game.service(EventBus).subscribe(PayingOut, (event) => event.cancel('Power cut'));
    paydays(1);
    const captions = await Promise.all(
      [ada, bo].map(async (player) =>
        (await player.view(ThingsView)).things.map(({ caption }) => caption),
      ),
    );
    expect(captions).toEqual([['3 payouts left'], [undefined]]);
    await game.stop();
  });

  it('is inert while the plugin is away', async () => {
    const { game, ada, cash, paydays, setUp } = await bootTown();
    await setUp(PRINTER);
    await game.removePlugin('contraband');
    paydays(1);
    expect([cash(ada), (await ada.view(ThingsView)).things]).toEqual([4250, []]);
    await game.loadPlugin(plugin);
    paydays(1);
    expect(cash(ada)).toBe(4330);
    await game.stop();
  });

  it.each([false, true])('goes with an owner who is deleted (plugin away: %s)', async (isAway) => {
    const { game, ada, machines, setUp } = await bootTown();
    await setUp(PRINTER);
    if (isAway) await game.removePlugin('contraband');
    await ada.run('characters.delete', { characterId: ada.characterId });
    if (isAway) await game.loadPlugin(plugin);
    expect(machines()).toEqual([]);
    await game.stop();
  });

  it('refuses a model that would make money by being bought and destroyed', async () => {
    const { game } = await bootTown();
    const mint = {
      'contraband.machines': { mint: { item: PRINTER, price: 10, payout: 11, limit: 1 } },
    };
    await expect(game.reloadContent({ ...content, 'mint.yaml': mint })).rejects.toThrow(
      'more than the price',
    );
    await game.stop();
  });
});
