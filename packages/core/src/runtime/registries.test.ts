import { expect, test } from 'vitest';
import { Registries, defineRegistry } from '../index.ts';
import { boom, bootShop, coreOf, moduleOf } from '../boot/town.fixture.ts';

const Names = defineRegistry<string>('shop.names', { keyOf: (name) => name.charAt(0) });
const Jobs = defineRegistry<() => void>('shop.jobs');

test('entries come in the boot order of their owners, whenever they were added', async () => {
  const Farm = moduleOf('farm', {
    ready: (services) => void coreOf(services).registries.open(Names).add('farmer'),
  });
  const { registries } = await bootShop(
    ({ registries }) => ['till', 'counter'].map((name) => registries.open(Names).add(name)),
    { modules: [Farm] },
  );
  expect(registries.open(defineRegistry('shop.names')).all()).toEqual([
    'farmer',
    'till',
    'counter',
  ]);
});

test('a key has one holder until it is released', async () => {
  const { game, registries } = await bootShop();
  const other = game.service(Registries).open(Names);
  const release = registries.open(Names).add('till');
  expect(other.get('t')).toBe('till');
  expect(() => other.add('tap')).toThrow(
    'host added "t" to shop.names, where shop already has it.',
  );
  release();
  expect([other.get('t'), other.all()]).toEqual([undefined, []]);
  other.add('tap');
  release();
  expect(other.get('t')).toBe('tap');
});

test('a list that was handed out does not change under its reader', async () => {
  const names = (await bootShop()).registries.open(Names);
  const release = names.add('a');
  const before = names.all();
  release();
  names.add('b');
  expect([before, names.all()]).toEqual([['a'], ['b']]);
});

test('an entry that throws is rolled back and logged under its owner, and the rest still run', async () => {
  const { game, add, change, errors, registries, stock } = await bootShop();
  registries.open(Jobs).add(() => add('apple'));
  registries.open(Jobs).add(() => [add('pear'), boom()]);
  registries.open(Jobs).add(() => add('plum'));
  change(() =>
    game
      .service(Registries)
      .open(Jobs)
      .forEachIsolated((job) => job()),
  );
  expect(stock.all().map(({ id }) => id)).toEqual(['apple', 'plum']);
  expect(errors()).toEqual(['An entry of shop.jobs failed in shop: boom']);
});
