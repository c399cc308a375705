import { Toast } from '@applejack/core';
import { expect, test } from 'vitest';
import { AssignJob, Payday } from '../index.ts';
import { bootTown } from './town.fixture.ts';

const board = (player, input = {}) => player.panel('jobs.board', input);
const tabsOf = ({ blocks }) =>
  blocks.find(({ type }) => type === 'tabs')?.tabs.map(({ label }) => label);

test('a job is taken, left for a while and quit from the board, and the HUD follows', async () => {
  const { game, ada, jobs } = await bootTown();
  const untilMs = game.service(Payday).nextAtMs();
  for (const [label, duty] of [
    ['Take the job', 'Chef'],
    ['Go off duty', 'Citizen'],
    ['Go on duty', 'Chef'],
    ['Quit', 'Citizen'],
  ]) {
    const panel = await board(ada);
    const { ask, unavailable } = panel.action(label, 'chef');
    expect([ask !== undefined, unavailable]).toEqual([label === 'Quit', undefined]);
    await panel.press(label, { rowId: 'chef' });
    expect((await ada.panel('jobs.duty')).blocks).toMatchObject([
      { text: `${duty} · next payday`, untilMs },
    ]);
  }
  expect(jobs().positionIn(ada.characterId, 'chef')).toBeUndefined();
  expect((await board(ada)).actions('citizen')).toEqual([]);
  await game.stop();
});

test('a job that cannot be had says why, in the words of the refusal', async () => {
  const { game, ada, bo, jobs } = await bootTown();
  async function expectBlocked(label, rowId, reason) {
    const panel = await board(ada);
    const { unavailable } = panel.action(label, rowId);
    expect(unavailable).toMatch(reason);
    await expect(panel.press(label, { rowId })).rejects.toThrow(unavailable);
  }
  await expectBlocked('Take the job', 'guard', /must be hired/);
  await game.admin.run(AssignJob, { characterId: bo.characterId, job: 'captain' });
  await expectBlocked('Take the job', 'captain', /slot is taken/);
  jobs().hire(ada.characterId, 'captain');
  await expectBlocked('Go on duty', 'captain', /slot is taken/);
  await game.admin.run('world.teleport', { characterId: ada.characterId, place: 'field' });
  await expectBlocked('Take the job', 'chef', /Job centre/);
  await game.stop();
});

test('a roster is for workers and their bosses, and a worker is told of each change', async () => {
  const { game, ada, bo, cy } = await bootTown();
  await game.admin.run(AssignJob, {
    characterId: ada.characterId,
    job: 'chef',
    grade: 'Head Chef',
  });
  const roster = (player) => board(player, { roster: 'chef' });
  await (await roster(ada)).press('Hire', { values: { characterId: bo.characterId } });
  expect(tabsOf(await roster(bo))).toEqual(['Job board', 'Chef']);
  expect((await roster(bo)).actions()).toEqual([]);
  expect((await roster(cy)).text).not.toContain('Ada');
  expect((await roster(ada)).actions(ada.characterId)).toEqual([]);
  expect((await roster(ada)).action('Dismiss').ask).toBe('Dismiss Bo as Chef?');
  for (const label of ['Promote', 'Demote', 'Dismiss'])
    await (await roster(ada)).press(label, { rowId: bo.characterId });
  expect(bo.notices(Toast).map(({ text }) => text)).toEqual([
    'You have a new job: Chef.',
    'Your grade as Chef is now Senior.',
    'Your grade as Chef is now Cook.',
    'You no longer work as Chef.',
  ]);

  await game.admin.run(AssignJob, { characterId: cy.characterId, job: 'captain' });
  expect(tabsOf(await board(cy))).toEqual(['Job board', 'Captain', 'Guard']);
  await game.stop();
});
