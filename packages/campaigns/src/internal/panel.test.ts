import { Mute } from '@applejack/accounts';
import { PanelHistoryQuery, Registries, Toast, ToolsView } from '@applejack/core';
import { bootGame } from '@applejack/testing';
import { expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { CampaignsModule, OpenCampaign, RuleSystems, defineRuleSystem } from '../index.ts';

const PANEL = 'campaigns.mine';

const LUCK = defineRuleSystem({
  name: 'luck',
  label: 'Luck',
  input: z.object({ stake: z.int() }),
  fields: [{ name: 'stake', label: 'Stake', kind: 'number', initial: 7 }],
  participantTracks: [{ name: 'luck', label: 'Luck', start: 1, max: 3, holderMay: ['lower'] }],
  roll: ({ input: { stake } }) => ({
    ...{ total: stake, difficulty: null, isSuccess: true, outcome: 'won', summary: `${stake}.` },
    dice: [{ label: 'd8', sides: 8, value: stake, isKept: true }],
  }),
});

const button = async (player, label) => (await player.panel(PANEL)).action(label);
const press = async (player, label, values = {}) =>
  player.press(await button(player, label), values);
const logOf = async (player, input = {}) =>
  (await player.query(PanelHistoryQuery, { name: PANEL, input })).rows;
const toasts = (player) => player.notices(Toast).map(({ text }) => text);

/** Mae has invited Ada and Bo, and Ada has accepted. */
async function sitDown(campaigns = {}) {
  const game = await bootGame({ modules: [CampaignsModule], settings: { campaigns } });
  onTestFinished(() => game.stop());
  game.service(Registries).open(RuleSystems).add(LUCK);
  const [mae, ada, bo] = [await game.join('Mae'), await game.join('Ada'), await game.join('Bo')];
  const table = await press(mae, 'Open as game master', { name: 'The Marsh', system: 'luck' });
  for (const { characterId } of [ada, bo]) await press(mae, 'Invite', { characterId });
  await press(ada, 'Accept');
  return { game, mae, ada, bo, table };
}

test('a session is played from the panel, whose history follows its log', async () => {
  const { mae, ada } = await sitDown();
  const first = await press(mae, 'Start a session', { title: 'Fog' });
  const version = async () =>
    (await ada.panel(PANEL)).blocks[1].columns[1][0].blocks.at(-1).version;
  const before = await version();
  await press(mae, 'Narrate', { text: 'It rains.' });
  expect(await version()).not.toBe(before);
  await press(ada, 'Lower Luck');
  expect(await press(mae, 'Roll')).toMatchObject({ characterId: ada.characterId, total: 7 });
  expect(await logOf(ada)).toMatchObject([
    { title: 'Ada rolled 7.', tags: [{ text: 'd8: 7' }], mood: 'good' },
    { details: ['Ada: Luck went from 1 to 0.'] },
    { title: 'It rains.' },
    { details: ['Session 1 began. (Fog)'] },
  ]);
  await press(mae, 'End the session');
  await press(mae, 'Start a session');
  expect([(await logOf(ada)).length, (await logOf(ada, first)).length]).toEqual([1, 5]);
});

test('each sees what their seat allows, and nobody else sees the table or its log', async () => {
  const { mae, ada, bo, table } = await sitDown();
  const session = await press(mae, 'Start a session');
  await press(mae, 'Narrate', { text: 'A secret.' });
  const labels = async (player) => (await player.panel(PANEL)).actions().map(({ label }) => label);
  expect(await labels(ada)).toEqual(['Roll', 'Lower Luck', 'Leave']);
  expect(await labels(bo)).toEqual(['Open as game master', 'Accept', 'Decline']);
  const counts = async (player) =>
    (await player.view(ToolsView)).tools.find(({ panel }) => panel === PANEL).count;
  expect([await counts(ada), await counts(bo)]).toEqual([0, 1]);

  const own = await bo.run(OpenCampaign, { name: 'The Hill', system: 'd20' });
  for (const input of [table, own].map((each) => ({ ...each, ...session }))) {
    expect((await bo.panel(PANEL, input)).text).not.toContain('Ada');
    expect(await logOf(bo, input)).toEqual([]);
  }
});

test('a button that cannot work says what the server would', async () => {
  const { game, mae, ada, bo } = await sitDown({
    maxParticipants: 2,
    maxSessions: 1,
    maxJoined: 1,
  });
  const cy = await game.join('Cy');
  async function expectRefused(player, label, values = {}) {
    const offered = await button(player, label);
    await expect(player.press(offered, values)).rejects.toMatchObject({
      message: offered.unavailable,
    });
  }
  await expectRefused(mae, 'Invite', { characterId: cy.characterId });
  await press(mae, 'Start a session');
  await press(ada, 'Lower Luck');
  await expectRefused(ada, 'Lower Luck');
  await game.admin.run(Mute, { account: 'Mae' });
  await expectRefused(mae, 'Narrate', { text: 'Hush.' });
  await press(mae, 'End the session');
  await expectRefused(mae, 'Start a session');
  await press(cy, 'Open as game master', { name: 'The Hill' });
  await press(cy, 'Invite', { characterId: ada.characterId });
  await expectRefused(ada, 'Accept');
  await press(bo, 'Accept');
});

test('closing asks first, and those at the table or invited to it are told', async () => {
  const { mae, ada, bo } = await sitDown();
  expect((await button(mae, 'Close the campaign')).ask).toMatch(/^Close "The Marsh" for good\?/);
  await press(mae, 'Close the campaign');
  expect([ada, bo].map((player) => toasts(player).at(-1))).toEqual([
    'The campaign "The Marsh" has been closed.',
    'Your invitation to "The Marsh" no longer stands.',
  ]);
});

test('the game master hears who comes and goes, and the removed hear too', async () => {
  const { mae, ada, bo } = await sitDown();
  await press(bo, 'Decline');
  expect((await button(ada, 'Leave')).ask).toMatch(/^Leave "The Marsh"\?/);
  await press(ada, 'Leave');
  expect(toasts(mae)).toEqual([
    'Ada has joined "The Marsh".',
    'Bo has declined your invitation to "The Marsh".',
    'Ada has left "The Marsh".',
  ]);
  for (const { characterId } of [ada, bo]) await press(mae, 'Invite', { characterId });
  await press(ada, 'Accept');
  expect((await button(mae, 'Remove')).ask).toMatch(/^Remove Ada from "The Marsh"\?/);
  await press(mae, 'Remove');
  await press(mae, 'Remove');
  expect([ada, bo].map((player) => toasts(player).at(-1))).toEqual([
    'You have been removed from "The Marsh".',
    'Your invitation to "The Marsh" no longer stands.',
  ]);
});
