/** @module-tag long */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { applejack, editSettings, eventually, newTown, serve, write } from './town.fixture.ts';

const QUICK_TIMERS = `
jobs: { paydaySeconds: 3 }
property: { lockpick: { seconds: 0.2, snapChance: 0 } }
law: { sentenceSeconds: 3600 }
`;

/** Adds up `[key, amount]` pairs, and leaves out what comes to nothing. */
function totals(pairs) {
  const sums = new Map();
  for (const [key, amount] of pairs) sums.set(key, (sums.get(key) ?? 0) + amount);
  return Object.fromEntries([...sums].filter(([, sum]) => sum));
}

async function journalOf(admin) {
  const entries = [];
  for (let page = { next: undefined }; page.next !== null;) {
    page = await admin.query('core.journal', { before: page.next });
    entries.push(...page.entries);
  }
  const facts = entries.flatMap((entry) => entry.facts);
  return (name) => facts.filter(({ event }) => event === name).map(({ payload }) => payload);
}

async function arrive(server, name) {
  const { characterId, connect } = await server.join(name);
  const socket = await connect();
  const player = {
    characterId,
    socket,
    run: (command, input) => socket.run(command, input),
    read: (view, input) => socket.read(view, input),
    goTo: (place) => server.admin.run('world.teleport', { characterId, place }),
    async runTo(target) {
      await player.run('world.walk', { ...target, run: true });
      await eventually(async () =>
        expect((await player.read('world.position')).isMoving).toBe(false),
      );
    },
    async stackOf(item) {
      const { stacks } = await player.read('inventory.carried');
      return stacks.find((stack) => stack.item === item)?.id;
    },
    async stashId() {
      const { targets } = await player.read('world.interactions');
      return targets.find(({ kind }) => kind === 'property.stash').actions[0].input.containerId;
    },
    async takeJob(job) {
      await player.goTo('job-centre');
      await player.run('jobs.join', { job });
    },
  };
  return player;
}

test('an evening in the starter town loses nothing, across a restart', async () => {
  const folder = await newTown();
  const settings = readFileSync(join(folder, 'applejack.yaml'), 'utf8');
  write(folder, { 'applejack.yaml': settings + QUICK_TIMERS });
  let server = await serve(folder);
  const { admin, port } = server;
  const cast = [];
  for (const name of ['Chloe', 'Bruno', 'Tess', 'Mabel', 'Otto'])
    cast.push(await arrive(server, name));
  const [chef, buyer, thief, mayor, officer] = cast;
  const restart = async (signal, meanwhile = () => undefined) => {
    await server.kill(signal);
    meanwhile();
    server = await serve(folder, { port });
    for (const { socket } of cast)
      await eventually(() => expect(socket.status.state).toBe('connected'));
  };

  // A chef buys ingredients, cooks, and trades the meal.
  await chef.takeJob('chef');
  await chef.goTo('general-store');
  await chef.run('commerce.buy', { shop: 'general-store', item: 'frying-pan' });
  await chef.goTo('grocery');
  for (const item of ['bread', 'beef', 'tomato'])
    await chef.run('commerce.buy', { shop: 'grocery', item });
  await chef.goTo('diner-stove');
  await chef.run('crafting.craft', { recipe: 'burger' });
  await eventually(async () => expect(await chef.stackOf('burger')).toBeDefined());
  await buyer.goTo('diner-stove');
  await chef.run('commerce.trade', { to: buyer.characterId });
  await buyer.run('commerce.trade', { to: chef.characterId });
  await chef.run('commerce.offer', { stacks: [{ stackId: await chef.stackOf('burger') }] });
  await buyer.run('commerce.offer', { money: 35 });
  const { revision } = (await buyer.read('commerce.trade')).trade;
  await buyer.run('commerce.confirm', { revision });
  expect(await chef.run('commerce.confirm', { revision })).toEqual({ isComplete: true });

  // The buyer purchases a house, leaves the meal in it, and shares its door.
  const doorId = 'home-1-front';
  const door = (await buyer.read('world.map')).doors.find(({ id }) => id === doorId);
  const doorstep = { x: door.x + door.width / 2, y: door.y + door.height + 0.5 };
  await buyer.goTo('home-1');
  await buyer.runTo(doorstep);
  await admin.run('economy.grant', { characterId: buyer.characterId, amount: 20_000 });
  await buyer.run('property.buy', { doorId });
  await buyer.runTo({ place: 'home-1' });
  const stash = { containerId: await buyer.stashId() };
  for (const item of ['burger', 'apple'])
    await buyer.run('inventory.move', {
      stackId: await buyer.stackOf(item),
      to: stash.containerId,
    });
  await buyer.runTo(doorstep);
  await chef.goTo('home-1');
  await chef.runTo(doorstep);
  await expect(chef.run('property.lock', { doorId })).rejects.toThrow();
  await buyer.run('property.share', { doorId, to: chef.characterId });
  await chef.run('property.lock', { doorId });

  await restart('SIGKILL');

  // A thief picks the lock, and empties the stash.
  await thief.goTo('pawn-shop');
  await thief.run('commerce.buy', { shop: 'pawn-shop', item: 'lockpick' });
  await thief.runTo(doorstep);
  await expect(thief.run('world.walk', { place: 'home-1' })).rejects.toThrow();
  await thief.run('property.pick-lock', { doorId });
  await eventually(async () =>
    expect((await thief.read('property.door', { doorId })).isLocked).toBe(false),
  );
  await thief.runTo({ place: 'home-1' });
  for (const { id } of (await thief.read('inventory.container', stash)).stacks)
    await thief.run('inventory.move', { stackId: id, to: `carried:${thief.characterId}` });
  expect((await thief.read('inventory.container', stash)).stacks).toEqual([]);

  // The mayor issues a warrant. An officer arrests, searches and jails the thief.
  const suspect = { characterId: thief.characterId };
  await admin.run('jobs.assign', { characterId: mayor.characterId, job: 'officials.mayor' });
  await officer.takeJob('officials.officer');
  await officer.goTo('home-1');
  await expect(officer.run('law.restrain', suspect)).rejects.toThrow(/warrant/);
  await mayor.run('law.issue-warrant', { ...suspect, kind: 'arrest', grounds: 'Burglary' });
  await officer.run('law.restrain', suspect);
  await officer.run('law.search', suspect);
  const { stacks: found } = await officer.read('law.search', suspect);
  for (const { id } of found.filter(({ item }) => item !== 'apple'))
    await officer.run('law.confiscate', { stackId: id });
  await officer.run('law.jail', suspect);
  expect((await thief.read('characters.current')).conditions).toContain('jailed');
  await eventually(async () =>
    expect((await journalOf(admin))('world.zone-entered')).toContainEqual(
      expect.objectContaining({ ...suspect, zone: 'cells' }),
    ),
  );

  // Payday pays and taxes.
  await eventually(async () => {
    const factsOf = await journalOf(admin);
    expect(factsOf('jobs.salary-paid')).toContainEqual({
      characterId: officer.characterId,
      job: 'officials.officer',
      // Its salary of $250, less the income tax of richer-economy.
      amount: 225,
    });
    expect(factsOf('property.taxed')).toContainEqual(
      expect.objectContaining({ characterId: buyer.characterId, amount: 20 }),
    );
  });

  // A game master runs a duality roll.
  const { campaignId } = await mayor.run('campaigns.open', { system: 'duality', name: 'Heist' });
  await mayor.run('campaigns.invite', { campaignId, characterId: chef.characterId });
  await chef.run('campaigns.join', { campaignId });
  await mayor.run('campaigns.start-session', { campaignId });
  const roll = await mayor.run('duality.roll', { characterId: chef.characterId, difficulty: 12 });
  const [hope, fear] = roll.dice.map(({ value }) => value);
  expect(roll.dice.map(({ sides }) => sides)).toEqual([12, 12]);
  expect(roll).toMatchObject({ total: hope + fear, isSuccess: hope === fear || hope + fear >= 12 });

  // Without the officials plugin the same data opens, and nobody can arrest.
  const wanted = { characterId: buyer.characterId };
  await mayor.run('law.issue-warrant', { ...wanted, kind: 'arrest' });
  await restart('SIGTERM', () => editSettings(folder, '    - officials\n', ''));
  expect(Object.keys(await server.statuses())).not.toContain('officials');
  expect((await buyer.read('law.status')).wanted).not.toBeNull();
  for (const player of cast.filter((each) => each !== thief)) await player.goTo('home-1');
  for (const player of [officer, mayor, chef])
    await expect(player.run('law.restrain', wanted)).rejects.toMatchObject({
      code: 'law.not-authorised',
    });

  // Every item is accounted for: why it came or went, and where it is now.
  const moves = (await journalOf(admin))('inventory.moved');
  const causes = moves.map(({ item, count, from, to, reason }) => [
    `${item} by ${reason}`,
    (from ? 0 : count) - (to ? 0 : count),
  ]);
  expect(totals(causes)).toEqual({
    'apple by inventory.starting-items': 15,
    'frying-pan by commerce.buy': 1,
    'bread by commerce.buy': 1,
    'beef by commerce.buy': 1,
    'tomato by commerce.buy': 1,
    'bread by crafting.finished': -1,
    'beef by crafting.finished': -1,
    'tomato by crafting.finished': -1,
    'burger by crafting.finished': 1,
    'lockpick by commerce.buy': 1,
  });
  const countsIn = ({ stacks }) => totals(stacks.map(({ item, count }) => [item, count]));
  const carried = await Promise.all(cast.map((player) => player.read('inventory.carried')));
  expect(carried.map(countsIn)).toEqual([
    { apple: 3, 'frying-pan': 1 },
    {},
    { apple: 6 },
    { apple: 3 },
    { apple: 3 },
  ]);
  expect(countsIn(await buyer.read('inventory.container', stash))).toEqual({});
  const evidence = `law.evidence:${thief.characterId}`;
  const seized = moves.map(({ item, count, from, to }) => [
    item,
    (to === evidence ? count : 0) - (from === evidence ? count : 0),
  ]);
  expect(totals(seized)).toEqual({ burger: 1, lockpick: 1 });

  // Among the invariants are that the ledger sums to zero, and that stacks equal those records.
  expect(await server.kill('SIGTERM')).toBe(0);
  expect(await applejack('verify', folder)).toEqual({
    status: 0,
    output: expect.stringContaining('Every invariant holds.'),
  });
}, 600_000);
