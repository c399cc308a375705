import { Characters } from '@applejack/characters';
import { EventBus } from '@applejack/core';
import { Jobs, JoiningJob } from '@applejack/jobs';
import { Law } from '@applejack/law';
import { bootGame, type Player } from '@applejack/testing';
import { expect, onTestFinished, test } from 'vitest';
import { ElectionEnded, MAYOR, Stand, Vote, Withdraw } from '../contract.ts';
import Officials from '../index.ts';

const plugin = { plugin: Officials, folder: new URL('../..', import.meta.url) };
const map = {
  walls: ['.'.repeat(20)],
  spawns: [{ x: 0.5, y: 0.5 }],
  prisonPoints: [{ x: 19.5, y: 0.5 }],
};
const trades = Object.fromEntries(['a', 'b', 'c'].map((id) => [id, { name: id, salary: 1 }]));

async function town(elections = {}, jobs = {}, characters = { idleSeconds: null }) {
  const settings = {
    characters,
    jobs: { place: null },
    plugins: { officials: { elections: { minPlayedSeconds: 0, ...elections } } },
  };
  const content = { 'town.yaml': { 'world.maps': { town: map }, jobs: { ...trades, ...jobs } } };
  const game = await bootGame({ plugins: [plugin], content, settings });
  onTestFinished(() => game.stop());
  const [ann, bo, cy] = [await game.join('Ann'), await game.join('Bo'), await game.join('Cy')];
  const vote = (voter: Player, candidate?: Player) =>
    voter.run(Vote, { candidateId: candidate?.characterId });
  const mayors = () =>
    game
      .service(Jobs)
      .holdersOf(MAYOR)
      .map((id) => game.service(Characters).require(id).name);

  /** Each vote is a voter and their candidate. */
  async function elect(candidates: Player[], votes: Player[][]) {
    for (const each of candidates) await each.run(Stand);
    await game.advance(120_000);
    for (const [voter, candidate] of votes) await vote(voter, candidate);
    await game.advance(180_000);
  }
  return { game, settings, ann, bo, cy, vote, mayors, elect };
}

const codeOf = async (player: Player, command: typeof Stand | typeof Vote) =>
  (await player.attempt(command)).code;

test('the town elects a mayor from its panels, through a reload and a restart', async () => {
  const { game, ann, bo, cy, mayors } = await town();
  const panel = (player: Player) => player.panel('officials.election');
  expect((await panel(ann)).text).toContain('The first to stand starts an election');
  await (await panel(ann)).press('Stand for mayor', { values: { manifesto: '<b>{Pie}</b>' } });
  await bo.run(Stand);
  expect(await codeOf(cy, Vote)).toBe('officials.election.no-ballot');
  await game.loadPlugin({ ...plugin, plugin: class extends Officials {} });
  await game.advance(120_000);
  expect(await codeOf(cy, Stand)).toBe('officials.election.nominations-closed');
  expect((await panel(cy)).text).toContain('<b>{Pie}</b>');
  await (await panel(cy)).press('Vote', { rowId: ann.characterId });
  await game.restart();
  await game.advance(180_000);
  expect(mayors()).toEqual(['Ann']);
  await ann.enter();
  await ann.run('officials.set-law', { number: 1, text: 'Pie' });
  expect((await panel(ann)).text).toContain('1 vote');
});

test('nobody takes the job with one command, even where content opens it', async () => {
  const { ann } = await town({}, { [MAYOR]: { name: 'Mayor', salary: 1, isOpen: true } });
  expect(await ann.attempt('jobs.join', { job: MAYOR })).toMatchObject({
    code: 'officials.mayor-is-elected',
  });
});

test('an account has one candidate and one vote, whichever character it plays', async () => {
  const { game, ann, bo, cy, vote } = await town();
  await ann.run(Stand);
  await bo.run(Stand);
  const spare = await ann.run('characters.create', { name: 'Spare' });
  await ann.run('characters.select', spare);
  expect(await codeOf(ann, Stand)).toBe('officials.election.one-for-each');
  await game.advance(120_000);
  await vote(ann, bo);
  await ann.run('characters.select', { characterId: ann.characterId });
  await vote(ann, ann);
  await vote(cy, ann);
  await game.advance(180_000);
  expect(game.facts(ElectionEnded)[0]?.tally.map(({ votes }) => votes)).toEqual([2, 0]);
});

test('an account that is new, or was only left idling, can neither stand nor vote', async () => {
  const { game, ann, bo } = await town({ minPlayedSeconds: 900 }, {}, { idleSeconds: 600 });
  expect(await ann.attempt(Stand)).toMatchObject({
    message: expect.stringContaining('15 minutes more'),
  });
  await game.advance(500_000);
  await ann.run('characters.describe', { description: 'Busy' });
  await game.advance(400_000);
  await ann.run(Stand);
  const late = await game.join('Late');
  await game.advance(299_000);
  for (const player of [bo, late])
    expect(await codeOf(player, Vote)).toBe('officials.election.too-new');
});

test('a tie is drawn by lot', async () => {
  const { game, ann, bo, mayors, elect } = await town();
  await elect(
    [ann, bo],
    [
      [ann, ann],
      [bo, bo],
    ],
  );
  expect(mayors()).toHaveLength(1);
  expect(game.facts(ElectionEnded)).toMatchObject([{ isByLot: true }]);
});

test('a lone candidate needs a vote, and more than there are against', async () => {
  const { ann, bo, cy, mayors, elect } = await town();
  await elect([ann], []);
  await elect([ann], [[ann, ann], [bo]]);
  expect(mayors()).toEqual([]);
  await elect([ann], [[ann, ann], [bo], [cy, ann]]);
  expect(mayors()).toEqual(['Ann']);
});

test('a candidate who withdraws or is deleted cannot win', async () => {
  const { game, ann, bo, cy, vote, mayors } = await town();
  for (const each of [ann, bo]) await each.run(Stand);
  await game.advance(120_000);
  await vote(cy, ann);
  await vote(ann, bo);
  await ann.run(Withdraw);
  await bo.run('characters.delete', { characterId: bo.characterId });
  await game.advance(180_000);
  expect(mayors()).toEqual([]);
  await cy.run(Stand);
});

test('a mayor is safe for a term, and then stays until someone beats them', async () => {
  const { game, ann, bo, cy, mayors, elect } = await town();
  await elect([ann], [[ann, ann]]);
  await game.advance(3_599_000);
  expect(await codeOf(bo, Stand)).toBe('officials.election.term-runs');
  await game.advance(1000);
  await elect([bo], [[cy]]);
  expect(mayors()).toEqual(['Ann']);
  for (const job of Object.keys(trades)) await bo.run('jobs.join', { job });
  await elect([ann, bo], [[cy, bo]]);
  expect(mayors()).toEqual(['Bo']);
});

test.each(['resigns', 'is deleted', 'is jailed', 'stays away'])(
  'others may stand early if the mayor %s',
  async (how) => {
    const { game, ann, bo, elect } = await town();
    const { characterId } = ann;
    await elect([ann], [[ann, ann]]);
    if (how === 'resigns') await ann.run('jobs.quit', { job: MAYOR });
    else if (how === 'is deleted') await ann.run('characters.delete', { characterId });
    else {
      if (how === 'is jailed') game.service(Law).jail(characterId, { seconds: 2000 });
      else await ann.run('characters.leave');
      await game.advance(800_000);
      expect(await codeOf(bo, Stand)).toBe('officials.election.term-runs');
      await game.advance(100_000);
    }
    await bo.run(Stand);
  },
);

test('the wanted cannot stand, but jailing a candidate or a voter changes no result', async () => {
  const { game, ann, bo, vote, mayors } = await town();
  game.service(Law).issueWarrant({ characterId: bo.characterId, kind: 'arrest', grounds: '' });
  expect(await codeOf(bo, Stand)).toBe('officials.in-trouble');
  await ann.run(Stand);
  await game.advance(120_000);
  for (const { characterId } of [ann, bo]) game.service(Law).jail(characterId);
  await vote(bo, ann);
  await game.advance(180_000);
  expect(mayors()).toEqual(['Ann']);
});

test("a guard's refusal of the winner ends the election all the same", async () => {
  const { game, ann, bo, mayors, elect } = await town();
  game.service(EventBus).subscribe(JoiningJob, ({ cancel }) => cancel('No'));
  await elect([ann], [[ann, ann]]);
  expect(mayors()).toEqual([]);
  await bo.run(Stand);
});

test('those who held the job before the town had elections keep it until its first', async () => {
  const open = { [MAYOR]: { name: 'Mayor', salary: 1, isOpen: true } };
  const { game, settings, ann, bo, cy, mayors, elect } = await town({ isEnabled: false }, open);
  for (const each of [ann, bo]) await each.run('jobs.join', { job: MAYOR });
  expect(await codeOf(cy, Stand)).toBe('officials.election.off');
  settings.plugins.officials.elections.isEnabled = true;
  await game.restart();
  for (const each of [ann, bo, cy]) await each.enter();
  expect(mayors()).toEqual(['Ann', 'Bo']);
  await elect([bo], [[cy, bo]]);
  expect(mayors()).toEqual(['Bo']);
});
