import { Jobs } from '@applejack/jobs';
import { expect, test } from 'vitest';
import { bootTown, type } from './town.fixture.ts';

const job = (name, more = {}) => ({ name, salary: 0, ...more });
const options = {
  settings: { jobs: { place: null } },
  locales: { fr: { 'jobs.chef.name': 'Cuisinier' } },
  content: {
    'town.yaml': {
      jobs: {
        chef: job('Chef'),
        watch: job('Night watch', {
          grades: [
            { id: 'recruit', name: 'Recruit' },
            { id: 'captain', name: 'First lantern' },
          ],
        }),
        chief: job('Watch captain'),
        'north-guard': job('Guard'),
        'south-guard': job('Guard'),
      },
    },
  },
};

test.each([
  ['/job chef', 'chef'],
  ['/job CHEF', 'chef'],
  ['/job cuisinier', 'chef'],
  ['/job night Watch', 'watch'],
  ['/job "Night watch"', 'watch'],
  ['/job watch captain', 'chief'],
  ['/job North-Guard', 'north-guard'],
  ['/job Guard', 'jobs.unknown'],
  ['/job Astronaut pilot', 'jobs.unknown'],
])('%s gives %s', async (line, result) => {
  const { game } = await bootTown(options);
  const di = await game.join('Di', 'fr');
  const outcome = await type(di, line);
  expect(outcome === 'done' ? game.service(Jobs).dutyOf(di.characterId).job.id : outcome).toBe(
    result,
  );
  await game.stop();
});

test.each([
  ['/setjob Bo Night watch first lantern', 'watch captain'],
  ['/setjob Bo watch captain', 'watch captain'],
  ['/setjob Bo Watch captain', 'chief member'],
])('%s gives %s', async (line, result) => {
  const { game, bo } = await bootTown(options);
  expect(await type(game.admin, line)).toBe('done');
  const { job: held, grade } = game.service(Jobs).dutyOf(bo.characterId);
  expect(`${held.id} ${grade.id}`).toBe(result);
  await game.stop();
});
