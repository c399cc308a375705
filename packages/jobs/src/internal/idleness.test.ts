import { Presence } from '@applejack/characters';
import { Registries, Toast, defineMessage } from '@applejack/core';
import { expect, onTestFinished, test } from 'vitest';
import { JobRules, JoinJob, SalaryPaid, StartDuty } from '../index.ts';
import { bootTown } from './town.fixture.ts';

const captain = { job: 'captain' };

async function town() {
  const booted = await bootTown({ settings: { characters: { idleSeconds: 100 } } });
  onTestFinished(() => booted.game.stop());
  await booted.ada.run(JoinJob, captain);
  const paidIds = () => booted.game.facts(SalaryPaid).map(({ characterId }) => characterId);
  return { ...booted, paidIds };
}

test('an idle player draws no pay, and is told. Walking is activity, and a key held against a wall is not', async () => {
  const { game, ada, bo, cy, paidIds } = await town();
  await game.advance(250_000);
  await bo.run('world.steer', { x: 1, y: 0 });
  await game.advance(1000);
  for (let count = 0; count < 10; count++) {
    await cy.run('world.steer', { x: -1, y: 0 });
    await game.admin.run('world.report', {
      positions: [{ characterId: ada.characterId, x: 0.5 + (count % 2) / 20, y: 0.5 }],
    });
    await game.advance(5000);
  }
  expect(paidIds()).toEqual([bo.characterId]);
  expect(ada.notices(Toast).at(-1)?.text).toBe('You missed a payday, because you were idle.');
});

test('an idle worker holds no slot, and has it back on waking unless it was taken', async () => {
  const { game, ada, bo, jobs } = await town();
  await game.advance(105_000);
  expect(jobs().onDutyIn('captain')).toEqual([]);
  await ada.run('characters.describe', { description: 'Awake' });
  expect(await bo.attempt(JoinJob, captain)).toMatchObject({ code: 'jobs.full' });
  await game.advance(105_000);
  await bo.run(JoinJob, captain);
  await ada.run('characters.describe', { description: 'Too late' });
  expect(jobs().onDutyIn('captain')).toEqual([bo.characterId]);
  expect(jobs().isOnDuty(ada.characterId, 'captain')).toBe(false);
});

test('a short disconnection costs neither the slot nor a payday', async () => {
  const { game, ada, bo, paidIds } = await town();
  await game.advance(299_000);
  await ada.run('characters.describe', { description: 'Awake' });
  game.service(Presence).disconnect(ada.accountId);
  await game.advance(2000);
  expect(await bo.attempt(JoinJob, captain)).toMatchObject({ code: 'jobs.full' });
  expect(paidIds()).toEqual([ada.characterId]);
});

test("a plugin's rule bars joining, being hired and going on duty, and the board says why", async () => {
  const { game, ada, bo, cy } = await town();
  const Barred = defineMessage('test.barred', 'Not you.');
  await bo.run(JoinJob, { job: 'chef' });
  await bo.run('jobs.end-duty');
  game
    .service(Registries)
    .open(JobRules)
    .add(() => Barred());
  for (const outcome of [
    await cy.attempt(JoinJob, { job: 'chef' }),
    await ada.attempt('jobs.hire', { characterId: cy.characterId, job: 'guard' }),
    await bo.attempt(StartDuty, { job: 'chef' }),
  ])
    expect(outcome).toMatchObject({ code: 'test.barred' });
  expect((await cy.panel('jobs.board')).text).toContain('Not you.');
  await game.admin.run('jobs.assign', { characterId: cy.characterId, job: 'chef' });
});
