import { expect, test } from 'vitest';
import { z } from 'zod';
import { ada, bootShop } from '../../boot/town.fixture.ts';
import {
  CommandGates,
  PermissionGrants,
  Refusal,
  Registries,
  Together,
  defineCommand,
  definePermission,
} from '../../index.ts';

const Add = defineCommand({
  name: 'shop.add',
  description: 'Add one',
  input: z.object({ id: z.string().default('apple') }),
  output: z.int(),
});
const add = { name: Add.name };

async function bootTogether() {
  const town = await bootShop();
  const { commands, game } = town;
  const registries = game.service(Registries);
  registries
    .open(PermissionGrants)
    .add(({ id }, { name }) => id === ada.id && name === Together.name);
  registries.open(CommandGates).add((_actor, { name }) => {
    if (name === 'shop.gated') throw new Refusal('shop.gate', 'No.');
  });
  const named = (name, more = {}) => defineCommand({ name, description: name, ...more });
  const permission = definePermission({ name: 'shop.own', description: 'Own it', roles: [] });
  commands.handle(Add, ({ input }) => (town.add(input.id), town.count(input.id)));
  commands.handle(named('shop.secret', { permission }), () => {});
  commands.handle(named('shop.gated'), () => {});
  commands.handle(named('shop.slow'), { prepare: async () => 1, decide() {} });
  commands.handle(named('shop.relay', { output: z.unknown() }), {
    forward: () => ({ command: Add.name, input: {} }),
  });
  return { ...town, caller: game.as(ada) };
}

test('they make one commit, each sees the last, and a retry does nothing', async () => {
  const { game, count } = await bootTogether();
  const before = game.journal.length;
  const send = () =>
    game.kernel.dispatch(ada, Together.name, { commands: [add, add] }, { idempotencyKey: 'once' });
  expect(await send()).toEqual({ ok: true, value: { values: [1, 2] } });
  expect(await send()).toEqual({ ok: true, value: { values: [1, 2] } });
  expect(count('apple')).toBe(2);
  expect(game.journal.length).toBe(before + 1);
});

test.each([
  [{ name: 'shop.secret' }, 'core.forbidden'],
  [{ name: 'shop.gated' }, 'shop.gate'],
  [{ name: 'shop.none' }, 'core.unknown-command'],
  [{ name: Add.name, input: { id: 7 } }, 'core.invalid-input'],
  [{ name: 'shop.slow' }, 'core.must-run-alone'],
  [{ name: 'shop.relay' }, 'core.must-run-alone'],
  [{ name: Together.name, input: { commands: [add] } }, 'core.must-run-alone'],
])('%j undoes what came before it, with %s', async (second, code) => {
  const { caller, count } = await bootTogether();
  expect(await caller.attempt(Together, { commands: [add, second] })).toMatchObject({ code });
  expect(count('apple')).toBe(0);
});

test('it needs its permission, since it counts as one against the rate', async () => {
  const { game } = await bootTogether();
  const other = game.as({ ...ada, id: 'bo' });
  expect(await other.attempt(Together, { commands: [add] })).toMatchObject({
    code: 'core.forbidden',
  });
});
