import { expect, test } from 'vitest';
import { z } from 'zod';
import { PermissionGrants, defineCommand, definePermission, defineView } from '../index.ts';
import { ada, bo, bootShop } from '../boot/town.fixture.ts';

const permission = definePermission({
  name: 'shop.manage',
  description: 'Manage',
  roles: ['admin'],
});
const Close = defineCommand({ name: 'shop.close', description: 'Close', actor: 'any', permission });
const Books = defineView({ name: 'shop.books', actor: 'any', permission, output: z.string() });

test('the system and the admin token have every permission, and others need a grant', async () => {
  const { permissions, registries } = await bootShop();
  const kinds = ['system', 'admin-token', 'api-key', 'player'] as const;
  expect(kinds.map((kind) => permissions.has({ kind, id: 'a' }, permission))).toEqual([
    true,
    true,
    false,
    false,
  ]);
  registries.open(PermissionGrants).add(() => false);
  registries
    .open(PermissionGrants)
    .add(({ id }, { roles }) => id === 'a' && roles.includes('admin'));
  expect([ada, bo].map((actor) => permissions.has(actor, permission))).toEqual([true, false]);
  expect(() => permissions.require(bo, permission)).toThrow('You need the permission shop.manage.');
});

test("a command's permission is listed once, and checked before its handler", async () => {
  const { game, add, commands, count, permissions, views } = await bootShop();
  commands.handle(Close, () => add());
  views.provide(Books, () => 'figures');
  expect(permissions.list().filter(({ name }) => name.startsWith('shop'))).toEqual([permission]);
  expect(await game.as(ada).attempt(Close)).toMatchObject({ code: 'core.forbidden' });
  await game.admin.run(Close);
  expect(count()).toBe(1);
});

test('a watcher loses a view as soon as it loses the permission', async () => {
  const { game, add, change, count, registries, views } = await bootShop();
  registries.open(PermissionGrants).add(() => count('dismissals') === 0);
  views.provide(Books, () => 'figures');
  const { updates } = await game.as(ada).watch(Books);
  change(() => add('dismissals'));
  await game.advance(0);
  expect(updates).toMatchObject([{ value: 'figures' }, { code: 'core.forbidden' }]);
});
