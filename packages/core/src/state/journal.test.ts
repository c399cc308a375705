import { expect, test } from 'vitest';
import { z } from 'zod';
import { Refusal, defineCommand, defineView } from '../index.ts';
import { SlowStorage, ada, bootShop } from '../boot/town.fixture.ts';

const Claim = defineCommand({ name: 'shop.claim', description: 'Take the only apple' });
const Add = defineCommand({ name: 'shop.add', description: 'Add an apple' });
const Count = defineView({ name: 'shop.count', output: z.int() });

async function bootSlow() {
  const storage = new SlowStorage();
  const town = await bootShop(
    ({ add, commands, count, notices, views }) => {
      views.provide(Count, () => count());
      commands.handle(Add, () => add());
      commands.handle(Claim, () => {
        if (count()) throw new Refusal('shop.taken', 'Taken.');
        add();
        notices.toast('everyone', 'Claimed');
      });
    },
    { storage },
  );
  const { kernel } = town.game;
  const sent: string[] = [];
  kernel.watchView(ada, Count.name, {}, (outcome) =>
    sent.push(`update ${outcome.ok && outcome.value}`),
  );
  kernel.onNotice(() => sent.push('notice'));
  await town.game.advance(0);
  sent.length = 0;
  storage.groups.length = 0;
  const send = (name: string) => {
    const answer =
      name === Count.name ? kernel.readView(ada, name) : kernel.dispatch(ada, name, {});
    void answer.then((outcome) =>
      sent.push(outcome.ok ? `${name} ${outcome.value}` : outcome.code),
    );
  };
  return { ...town, storage, sent, send };
}

test('commands that arrive together, or during a write, share one write', async () => {
  const { game, send, storage } = await bootSlow();
  const write = storage.holdNextWrite();
  for (const size of [3, 4, 5]) {
    for (let sentCount = 0; sentCount < size; sentCount++) send(Add.name);
    await game.advance(0);
  }
  write.resolve();
  await game.advance(0);
  expect(storage.groups.map(({ entries }) => entries.length)).toEqual([3, 9]);
});

test('no reply, refusal, view or notice leaves before the state behind it is stored', async () => {
  const { game, count, send, sent, storage } = await bootSlow();
  const write = storage.holdNextWrite();
  send(Claim.name);
  await game.advance(0);
  // These write nothing, but their answers would give the claim away.
  send(Claim.name);
  send(Count.name);
  await game.advance(0);
  expect([count(), sent]).toEqual([1, []]);
  write.resolve();
  await game.advance(0);
  expect(sent).toEqual(['update 1', 'notice', 'shop.claim null', 'shop.taken', 'shop.count 1']);
});

test('finishing one write lets out nothing of the next', async () => {
  const { game, send, sent, storage } = await bootSlow();
  const first = storage.holdNextWrite();
  send(Add.name);
  await game.advance(0);
  const second = storage.holdNextWrite();
  send(Add.name);
  first.resolve();
  await game.advance(0);
  expect(sent).toEqual(['update 1', 'shop.add null']);
  second.resolve();
  await game.advance(0);
  expect(sent.slice(2)).toEqual(['update 2', 'shop.add null']);
});

test('reading writes nothing', async () => {
  const { game, send, sent, storage } = await bootSlow();
  send(Count.name);
  await game.advance(0);
  expect([sent, storage.groups]).toEqual([['shop.count 0'], []]);
});

test('once storage fails, the host is told and nothing more is acknowledged or written', async () => {
  const { game, errors, send, sent, shop, storage } = await bootSlow();
  const write = storage.holdNextWrite();
  send(Claim.name);
  await game.advance(0);
  send(Add.name);
  write.reject(new Error('disk full'));
  await game.advance(0);
  send(Add.name);
  send(Count.name);
  await game.advance(20_000);

  expect(sent).toEqual(Array(4).fill('core.unavailable'));
  expect(await game.kernel.durable()).toBe(false);
  expect(errors()).toEqual(['Storage failed: disk full']);
  expect(storage.groups).toEqual([]);
  await game.restart();
  expect(shop().count()).toBe(0);
});

test('commands are turned away while storage is far behind, and taken again once it catches up', async () => {
  const { game, add, change, storage } = await bootSlow();
  const write = storage.holdNextWrite();
  change(add);
  await game.advance(0);
  for (let entryCount = 0; entryCount < 100_000; entryCount++) change(add);
  expect(await game.as(ada).attempt(Add)).toMatchObject({ code: 'core.busy' });
  write.resolve();
  await game.advance(0);
  expect(await game.as(ada).attempt(Add)).toMatchObject({ ok: true });
});

test('a stop waits for the write under way, and answers what it had taken', async () => {
  const { game, send, sent, shop, storage } = await bootSlow();
  const write = storage.holdNextWrite();
  send(Add.name);
  await game.advance(0);
  send(Add.name);
  const stopped = game.stop().then(() => sent.push('stopped'));
  await game.advance(0);
  write.resolve();
  await stopped;
  expect(sent).toEqual(['shop.add null', 'shop.add null', 'stopped']);
  await game.crash();
  expect(shop().count()).toBe(2);
});
