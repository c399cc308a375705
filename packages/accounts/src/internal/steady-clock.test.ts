import { bootKernel } from '@applejack/core/host';
import { expect, test, vi } from 'vitest';
import { Invitations, Logins, Moderation, Recovery } from '../index.ts';
import { openTown, password, refused } from './town.fixture.ts';

const machine = vi.hoisted(() => ({ aheadMs: 0 }));
vi.mock('@applejack/core/host', async (importOriginal) => {
  const host = await importOriginal<typeof import('@applejack/core/host')>();
  return { ...host, bootKernel: vi.fn(host.bootKernel) };
});
const boot = vi.mocked(bootKernel).getMockImplementation();
vi.mocked(bootKernel).mockImplementation((options) => {
  const { clock } = options.host;
  const realMs = clock.realMs.bind(clock);
  if (!vi.isMockFunction(clock.realMs))
    vi.spyOn(clock, 'realMs').mockImplementation(() => realMs() + machine.aheadMs);
  return boot(options);
});

const HOUR_MS = 3_600_000;
const YEAR_MS = 365 * 24 * HOUR_MS;

async function townWithDeadlines() {
  machine.aheadMs = 0;
  const { game, join } = await openTown();
  const [ada, bo] = [await join('Ada'), await join('Bo')];
  await game.advance(2 * HOUR_MS);
  game.service(Moderation).ban(bo.accountId, { durationMs: HOUR_MS });
  game.service(Moderation).mute(ada.accountId, { durationMs: HOUR_MS });
  const reset = await game.service(Recovery).issueReset(game.admin.actor, ada.accountId);
  const { code } = await game.service(Invitations).issue(game.admin.actor);
  await game.admin.run('accounts.set-sign-up', { mode: 'invitation' });
  async function expectAllInForce() {
    const logins = game.service(Logins);
    expect(await logins.authenticate(ada.token)).toBeDefined();
    expect(game.service(Moderation).muteOf(ada.accountId)).toBeDefined();
    await refused(logins.logIn({ name: 'Bo', password }), 'banned');
    await logins.signUp({ name: 'Cy', password, invitation: code });
    await game.service(Recovery).resetPassword({ code: reset.code, password });
  }
  return { game, ada, bo, expectAllInForce };
}

test('nothing lapses while the clock is a year ahead for 2 s', async () => {
  const { game, expectAllInForce } = await townWithDeadlines();
  machine.aheadMs = YEAR_MS;
  await game.advance(2000);
  await game.service(Logins).logIn({ name: 'Ada', password });
  await expectAllInForce();
});

test('a start with the clock a year ahead for 2 s deletes nothing', async () => {
  const { game, expectAllInForce } = await townWithDeadlines();
  machine.aheadMs = YEAR_MS;
  await game.restart();
  await game.service(Logins).logIn({ name: 'Ada', password });
  await game.advance(2000);
  machine.aheadMs = 0;
  await game.advance(600_000);
  await expectAllInForce();
});

test('a jump that lasts is believed', async () => {
  const { game, ada, bo } = await townWithDeadlines();
  machine.aheadMs = YEAR_MS;
  await game.advance(600_000);
  expect(game.service(Moderation).banOf(bo.accountId)).toBeUndefined();
  expect(await game.service(Logins).authenticate(ada.token)).toBeUndefined();
});
