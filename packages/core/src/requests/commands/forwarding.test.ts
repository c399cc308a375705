import { expect, test } from 'vitest';
import { z } from 'zod';
import { CommandGates, Refusal, defineCommand, definePermission } from '../../index.ts';
import { ada, bootShop, pending } from '../../boot/town.fixture.ts';

const Relay = defineCommand({
  name: 'shop.relay',
  description: 'Run another command',
  actor: 'any',
  input: z.object({ command: z.string(), input: z.unknown().optional() }),
  output: z.unknown(),
});
const Add = defineCommand({
  name: 'shop.add',
  description: 'Add one',
  input: z.object({ id: z.string().default('apple') }),
  output: z.int(),
});
const key = { idempotencyKey: 'once' };

async function bootRelay() {
  const town = await bootShop();
  town.commands.handle(Relay, { forward: ({ input: { command, input } }) => ({ command, input }) });
  town.commands.handle(Add, ({ input }) => (town.add(input.id), town.count(input.id)));
  return { ...town, caller: town.game.as(ada) };
}

test('the named command answers, and is journalled as the caller’s own', async () => {
  const { game, caller } = await bootRelay();
  expect(await caller.run(Relay, { command: Add.name })).toBe(1);
  expect(game.journal.at(-1)).toMatchObject({ reason: Add.name, actor: { characterId: 'ada' } });
});

test('the named command keeps its schema, permission and need for a character', async () => {
  const { game, caller, commands, add, count } = await bootRelay();
  const permission = definePermission({ name: 'shop.own', description: 'Own it', roles: [] });
  commands.handle(
    defineCommand({ name: 'shop.secret', description: 'Secret', permission }),
    () => void add(),
  );
  const outcomes = [
    await caller.attempt(Relay, { command: Add.name, input: { id: 1 } }),
    await caller.attempt(Relay, { command: 'shop.secret' }),
    await game.admin.attempt(Relay, { command: Add.name }),
    await caller.attempt(Relay, { command: 'shop.nothing' }),
    await caller.attempt(Relay, { command: Relay.name, input: { command: Add.name } }),
  ];
  expect(outcomes.map((outcome) => !outcome.ok && outcome.code)).toEqual([
    'core.invalid-input',
    'core.forbidden',
    'core.no-character',
    'core.unknown-command',
    'core.unknown-command',
  ]);
  expect(count()).toBe(0);
});

test.each([Relay.name, Add.name])('a gate that stops %s stops the whole', async (name) => {
  const { caller, registries, count } = await bootRelay();
  registries.open(CommandGates).add((_, command) => {
    if (command.name === name) throw new Refusal('shop.closed', 'Closed.');
  });
  expect(await caller.attempt(Relay, { command: Add.name })).toMatchObject({ code: 'shop.closed' });
  expect(count()).toBe(0);
});

test('a prepare step runs, and retries in flight or afterwards act once', async () => {
  const { caller, commands, add, count } = await bootRelay();
  const supplier = pending<number>();
  commands.handle(defineCommand({ name: 'shop.quote', description: 'Ask', output: z.int() }), {
    prepare: () => supplier.promise,
    decide: ({ prepared }) => (add(), prepared),
  });
  const ask = () => caller.run(Relay, { command: 'shop.quote' }, key);
  const inFlight = [ask(), ask()];
  supplier.resolve(7);
  expect([...(await Promise.all(inFlight)), await ask()]).toEqual([7, 7, 7]);
  expect(count()).toBe(1);
});

test('forward may not write', async () => {
  const { caller, commands, change, add, count, errors } = await bootRelay();
  const Sly = defineCommand({ name: 'shop.sly', description: 'Write first', output: z.unknown() });
  commands.handle(Sly, { forward: () => (change(add), { command: Add.name, input: {} }) });
  expect(await caller.attempt(Sly)).toMatchObject({ code: 'core.internal' });
  expect(errors()).toEqual([expect.stringContaining('may only read')]);
  expect(count()).toBe(0);
});
