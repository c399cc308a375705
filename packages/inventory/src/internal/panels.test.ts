import { PanelView, Registries, Toast, ToolsView } from '@applejack/core';
import { expect, test } from 'vitest';
import { CarriedView, Give, StackDetails, bagId } from '../index.ts';
import { bootTown } from './town.fixture.ts';

/** A panel's blocks, and its buttons by their labels. */
async function look(player, input = {}) {
  const name = input.containerId ? 'inventory.container' : 'inventory.carried';
  const { blocks } = await player.view(PanelView, { name, input });
  const actions = blocks.find(({ type }) => type === 'actions')?.actions ?? [];
  const press = (label) => {
    const action = actions.find((each) => each.label === label);
    return player.run(action.command, action.input);
  };
  return { blocks, labels: actions.map(({ label }) => label), press };
}

test('the count that a panel shows is the one that its buttons use', async () => {
  const { game, ada, put, held } = await bootTown();
  put(ada, 'apple', 7);
  const [cell] = (await look(ada)).blocks[0].cells;
  for (const [count, shown, left] of [
    [2, 2, ['5 apple']],
    [-3, 1, ['4 apple']],
    [7, 4, []],
  ]) {
    const { blocks, press } = await look(ada, { ...cell.action.input, count });
    expect(blocks[1].rows[0].choice.initial).toBe(shown);
    await press('Drop');
    expect(held(ada)).toEqual(left);
  }
  await game.stop();
});

test('Merge is offered only with a stack that is alike and has room', async () => {
  const { game, ada, put, held, inventory } = await bootTown();
  put(ada, 'apple', 1, { wax: true });
  const stackId = put(ada, 'apple', 15);
  expect((await look(ada, { stackId })).labels).not.toContain('Merge');
  inventory().split(stackId, 2, { reason: 'test' });
  await (await look(ada, { stackId })).press('Merge');
  expect(held(ada)).toEqual(['1 apple', '10 apple', '5 apple']);
  await game.stop();
});

test('things go into a bag, and are used there while it is carried', async () => {
  const { game, ada, put, held, stash, inventory } = await bootTown();
  const bag = put(ada, 'bag');
  const containerId = bagId(bag);
  const stackId = put(ada, 'apple', 3);
  expect((await look(ada, { stackId: bag })).labels).toEqual(['Open', 'Give to Bo', 'Drop']);
  await (await look(ada, { stackId })).press('Put in Bag');
  await (await look(ada, { containerId, stackId })).press('Use');
  expect(held(containerId)).toEqual(['2 apple']);

  inventory().move({ stackId: bag, to: stash() }, { reason: 'test' });
  expect((await look(ada, { containerId, stackId })).labels).toEqual(['Take', 'Split']);
  await game.stop();
});

test("a panel does not show another's container", async () => {
  const { game, ada, bo, idOf } = await bootTown();
  await expect(look(ada, { containerId: idOf(bo) })).rejects.toMatchObject({
    code: 'inventory.no-access',
  });
  await game.stop();
});

test('the tool counts what waits in the claim box, and the panel claims it', async () => {
  const { game, ada, put, held, inventory } = await bootTown({ slots: 1 });
  const brick = put(ada, 'brick');
  inventory().deliver(ada.characterId, { item: 'apple', count: 2 }, 'test');
  expect((await ada.view(ToolsView)).tools[0]).toMatchObject({ key: 'I', count: 1 });
  inventory().remove(brick, 1, 'test');
  const [{ title, actions }] = (await look(ada)).blocks.at(-1).blocks[0].rows;
  expect(title).toBe('Apple × 2');
  await ada.run(actions[0].command, actions[0].input);
  expect(held(ada)).toEqual(['2 apple']);
  await game.stop();
});

test('a gift is announced by its label, and a refused one is not', async () => {
  const { game, ada, bo, put } = await bootTown();
  game
    .service(Registries)
    .open(StackDetails)
    .add(({ metadata }) => (metadata.wax ? 'wax' : undefined));
  const stackId = put(ada, 'apple', 2, { wax: true });
  await ada.attempt(Give, { to: bo.characterId, stackId, count: 3 });
  await ada.run(Give, { to: bo.characterId, stackId, count: 2 });
  expect(bo.notices(Toast).map(({ text }) => text)).toEqual(['Ada gave you Apple: wax × 2.']);
  expect((await bo.view(CarriedView)).stacks).toMatchObject([
    { name: 'Apple', label: 'Apple: wax' },
  ]);
  await game.stop();
});
