import { Deposit, Withdraw } from '@applejack/economy';
import type { Player } from '@applejack/testing';
import { InteractionsView } from '@applejack/world';
import { expect, test } from 'vitest';
import {
  AssignJob,
  Demote,
  Dismiss,
  EndDuty,
  Hire,
  JobBoardView,
  JoinJob,
  MyJobsView,
  Promote,
  QuitJob,
  RosterView,
  StartDuty,
  jobAccount,
} from '../index.ts';
import { bootTown, contentWith, definitions } from './town.fixture.ts';

const chef = { job: 'chef' };
const as = ({ characterId }: Player, job: string) => ({ characterId, job });
const dutyOf = async (player: Player) => (await player.view(MyJobsView)).duty;
const refused = (code: string) => ({ ok: false, code });

test('a character holds several jobs, and is on duty in one', async () => {
  const { game, ada } = await bootTown({ settings: { jobs: { maxJobs: 2 } } });
  expect(await dutyOf(ada)).toBe('citizen');
  await ada.run(JoinJob, chef);
  await ada.run(JoinJob, { job: 'captain' });
  expect((await ada.view(MyJobsView)).jobs.map(({ id, isOnDuty }) => [id, isOnDuty])).toEqual([
    ['citizen', false],
    ['captain', true],
    ['chef', false],
  ]);
  expect(await game.admin.attempt(AssignJob, as(ada, 'guard'))).toMatchObject(
    refused('jobs.too-many'),
  );
  expect(await ada.attempt(StartDuty, { job: 'guard' })).toMatchObject(refused('jobs.not-held'));
  await ada.run(StartDuty, chef);
  expect(await dutyOf(ada)).toBe('chef');
  await ada.run(EndDuty);
  expect(await dutyOf(ada)).toBe('citizen');
  expect(await ada.attempt(QuitJob, { job: 'citizen' })).toMatchObject(refused('jobs.default-job'));
  await game.stop();
});

test('jobs are offered and taken at the job centre, if they are open', async () => {
  const { game, ada } = await bootTown();
  const { targets } = await ada.view(InteractionsView);
  expect(targets.find(({ id }) => id === 'job-centre')?.actions).toMatchObject([
    { name: 'jobs.board' },
  ]);
  expect(await ada.attempt(JoinJob, { job: 'guard' })).toMatchObject(refused('jobs.closed'));
  expect(await ada.attempt(JoinJob, { job: 'king' })).toMatchObject(refused('jobs.unknown'));
  await game.admin.run('world.teleport', { characterId: ada.characterId, place: 'field' });
  expect(await ada.attempt(JoinJob, chef)).toMatchObject(refused('world.not-there'));
  await game.stop();
});

test('a slot is held only while its worker is on duty in the world', async () => {
  const { game, ada, bo, jobs } = await bootTown();
  const captain = { job: 'captain' };
  await ada.run(JoinJob, captain);
  expect(await bo.attempt(JoinJob, captain)).toMatchObject(refused('jobs.full'));
  expect((await bo.view(JobBoardView)).jobs[0]).toMatchObject({
    onDutyCount: 1,
    whyNot: { code: 'jobs.full' },
  });
  await game.crash();
  await ada.enter();
  expect(await dutyOf(ada)).toBe('captain');

  await ada.run('characters.leave');
  await bo.enter();
  await bo.run(JoinJob, captain);
  await ada.enter();
  expect(await dutyOf(ada)).toBe('citizen');
  expect(await ada.attempt(StartDuty, captain)).toMatchObject(refused('jobs.full'));
  expect(jobs().onDutyIn('captain')).toEqual([bo.characterId]);
  await game.stop();
});

test('one who leaves a job waits 300 seconds to rejoin, across a restart', async () => {
  const { game, ada } = await bootTown();
  await ada.run(JoinJob, chef);
  await ada.run(QuitJob, chef);
  expect(await dutyOf(ada)).toBe('citizen');
  await game.restart();
  await ada.enter();
  await game.advance(299_999);
  expect(await ada.attempt(JoinJob, chef)).toMatchObject(refused('jobs.too-soon'));
  await game.advance(1);
  await ada.run(JoinJob, chef);
  await game.stop();
});

test('a manager on duty moves others among the grades below its own', async () => {
  const { game, ada, bo, cy } = await bootTown();
  await game.admin.run(AssignJob, { ...as(ada, 'chef'), grade: 'head' });
  await bo.run(JoinJob, chef);
  expect(await ada.attempt(Demote, as(bo, 'chef'))).toMatchObject(refused('jobs.lowest-grade'));
  await ada.run(Promote, as(bo, 'chef'));
  expect((await ada.view(RosterView, chef)).workers).toMatchObject([
    { name: 'Ada', canDismiss: false },
    { name: 'Bo', grade: { id: 'senior' }, canPromote: false, canDemote: true, canDismiss: true },
  ]);
  const overreach = [
    await ada.attempt(Promote, as(bo, 'chef')),
    await bo.attempt(Dismiss, as(ada, 'chef')),
    await bo.attempt(Hire, as(cy, 'chef')),
    await cy.attempt(Demote, as(bo, 'chef')),
  ];
  await ada.run(EndDuty);
  overreach.push(await ada.attempt(Demote, as(bo, 'chef')));
  for (const outcome of overreach) expect(outcome).toMatchObject(refused('jobs.no-authority'));
  await expect(cy.view(RosterView, chef)).rejects.toMatchObject({ code: 'jobs.no-authority' });
  expect(await cy.attempt(AssignJob, as(cy, 'guard'))).toMatchObject(refused('core.forbidden'));
  await game.stop();
});

test('a higher rank hires and dismisses within its group, and nowhere else', async () => {
  const { game, ada, bo, cy, jobs } = await bootTown();
  await ada.run(JoinJob, { job: 'captain' });
  await ada.run(Hire, as(bo, 'guard'));
  await bo.run(StartDuty, { job: 'guard' });
  expect(await ada.attempt(Hire, as(cy, 'chef'))).toMatchObject(refused('jobs.no-authority'));
  expect(await bo.attempt(Dismiss, as(ada, 'captain'))).toMatchObject(refused('jobs.no-authority'));
  await bo.run('characters.leave');
  await ada.run(Dismiss, as(bo, 'guard'));
  expect(jobs().dutyOf(bo.characterId)?.job.id).toBe('citizen');
  await game.stop();
});

test("a job's account follows the grade, and a dismissed worker cannot draw on it", async () => {
  const { game, ada, bo, cash } = await bootTown();
  const account = jobAccount('chef');
  await game.admin.run(AssignJob, { ...as(ada, 'chef'), grade: 'head' });
  await bo.run(JoinJob, chef);
  await bo.run(Deposit, { account, amount: 100 });
  expect(await bo.attempt(Withdraw, { account, amount: 10 })).toMatchObject(
    refused('economy.no-access'),
  );
  await ada.run(Promote, as(bo, 'chef'));
  await bo.run(Withdraw, { account, amount: 10 });
  await ada.run(Dismiss, as(bo, 'chef'));
  expect(await bo.attempt(Withdraw, { account, amount: 10 })).toMatchObject(
    refused('economy.no-access'),
  );
  expect(cash()).toEqual([2000, 1910, 2000]);
  await game.stop();
});

test('a job whose definition is removed is kept, inert, and returns with it', async () => {
  const { game, ada, cash } = await bootTown();
  await game.admin.run(AssignJob, { ...as(ada, 'chef'), grade: 'head' });
  await game.restart({ content: contentWith({ citizen: definitions.citizen }) });
  await ada.enter();
  await game.advance(300_000);
  expect(await ada.view(MyJobsView)).toMatchObject({ duty: 'citizen', jobs: { length: 1 } });
  expect(cash()[0]).toBe(2200);
  await game.reloadContent(contentWith());
  expect(await ada.view(MyJobsView)).toMatchObject({
    duty: 'chef',
    jobs: [{}, { grade: { id: 'head' } }],
  });
  await game.stop();
});

test('a deleted character leaves no row behind', async () => {
  const { game, ada } = await bootTown();
  await ada.run(JoinJob, chef);
  await ada.run(QuitJob, chef);
  await ada.run(JoinJob, { job: 'captain' });
  await ada.run('characters.delete', { characterId: ada.characterId });
  expect(JSON.stringify(game.kernel.snapshot())).not.toContain(ada.characterId);
  await game.stop();
});
