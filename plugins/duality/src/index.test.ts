import {
  AdjustTrack,
  CampaignTracks,
  EndSession,
  Invite,
  JoinCampaign,
  OpenCampaign,
  SessionLogQuery,
  StartSession,
} from '@applejack/campaigns';
import { PanelsView } from '@applejack/core';
import { bootGame } from '@applejack/testing';
import { expect, onTestFinished, test } from 'vitest';
import { DUALITY, RollDuality } from './contract.ts';
import Duality from './index.ts';

const plugin = { plugin: Duality, folder: new URL('..', import.meta.url) };

async function sitDown(duality = {}) {
  const game = await bootGame({ plugins: [plugin], settings: { plugins: { duality } } });
  onTestFinished(() => game.stop());
  const [master, ada] = [await game.join('Mae'), await game.join('Ada')];
  async function open(system = DUALITY) {
    const table = await master.run(OpenCampaign, { system, name: 'The Marsh' });
    await master.run(Invite, { ...table, characterId: ada.characterId });
    await ada.run(JoinCampaign, table);
    return { table, session: await master.run(StartSession, table) };
  }
  const { table, session } = await open();
  const adaAt = { ...table, characterId: ada.characterId };
  const tracks = () => ({
    ...game.service(CampaignTracks).of(table),
    ...game.service(CampaignTracks).of(adaAt),
  });
  return { game, master, ada, table, session, adaAt, tracks, open };
}

const panelOf = async (player) =>
  (await player.view(PanelsView)).panels.find(({ name }) => name === 'duality.table')?.blocks;

test('over an evening, Hope, Stress and Fear follow the dice and stop at their ends', async () => {
  const { game, master, adaAt, tracks } = await sitDown();
  expect(tracks()).toEqual({ hope: 2, stress: 0, fear: 1 });
  await master.run(AdjustTrack, { ...adaAt, track: 'stress', amount: 6 });
  const expected = { hope: 2, stress: 6, fear: 1 };
  for (let count = 0; count < 200; count++) {
    await game.advance(1000);
    const { dice } = await master.run(RollDuality, { ...adaAt, difficulty: 12 });
    const [hope, fear] = dice.map(({ value }) => value);
    if (hope >= fear) expected.hope = Math.min(6, expected.hope + 1);
    else expected.fear = Math.min(12, expected.fear + 1);
    if (hope === fear) expected.stress = Math.max(0, expected.stress - 1);
    expect(tracks()).toEqual(expected);
  }
  await game.restart();
  expect(tracks()).toEqual({ hope: 6, stress: 0, fear: 12 });
});

test("reactions and the game master's own rolls move no track", async () => {
  const { game, master, ada, tracks } = await sitDown();
  for (let count = 0; count < 10; count++) {
    await ada.run(RollDuality, { difficulty: 12, isReaction: true });
    await master.run(RollDuality, { difficulty: 12 });
    await game.advance(1000);
  }
  expect(tracks()).toEqual({ hope: 2, stress: 0, fear: 1 });
});

test('the panel is enough to play, and is there only during a session', async () => {
  const { master, ada, table, session, tracks } = await sitDown({ startingHope: 1 });
  const button = async (player, label) => (await player.panel('duality.table')).action(label);
  const press = async (player, label, given = {}) =>
    player.press(await button(player, label), given);
  await press(ada, 'Spend a Hope');
  await press(ada, 'Mark a Stress');
  expect(tracks()).toEqual({ hope: 0, stress: 1, fear: 1 });
  expect((await button(ada, 'Spend a Hope')).unavailable).toBe('There is no Hope to spend.');
  expect(await panelOf(master)).toContainEqual({
    type: 'table',
    columns: ['Participant', 'Hope', 'Stress'],
    rows: [['Ada', '0', '1']],
  });
  await master.run(AdjustTrack, { ...table, track: 'fear', amount: 2 });
  await press(master, 'Spend a Fear');
  expect(tracks().fear).toBe(2);

  expect(await press(master, 'Roll')).toMatchObject({
    characterId: ada.characterId,
    difficulty: 12,
  });
  const { summary } = await press(ada, 'Roll', {
    edge: 'disadvantage',
    modifier: 3,
    difficulty: 3,
  });
  expect(summary).toMatch(/^Hope \d+ \+ Fear \d+ - \d \+ 3 = -?\d+ against 3: a /);
  const { lines } = await ada.query(SessionLogQuery, session);
  expect(lines.map(({ text }) => text)).toContain(`Ada rolled ${summary}`);
  for (const player of [ada, master])
    expect((await player.panel('duality.table')).text).toContain(`Ada rolled ${summary}`);
  await master.run(EndSession, table);
  expect(await panelOf(ada)).toBeUndefined();
  await master.run(StartSession, table);
  expect((await ada.panel('duality.table')).text).not.toContain('rolled');
});

test('a roll finds its session, and does not guess between two', async () => {
  const { master, ada, table, open } = await sitDown();
  const attempt = (input = {}) => ada.attempt(RollDuality, { difficulty: 12, ...input });
  const other = await open('d20');
  expect(await attempt()).toMatchObject({ ok: true });
  expect(await attempt(other.table)).toMatchObject({ code: 'duality.no-session' });
  expect(await attempt({ characterId: master.characterId })).toMatchObject({
    code: 'campaigns.game-master-only',
  });
  await open();
  expect(await attempt()).toMatchObject({ code: 'duality.several-sessions' });
  expect(await attempt(table)).toMatchObject({ ok: true });
});

test('the tracks outlast the plugin', async () => {
  const { game, ada, tracks } = await sitDown();
  await ada.run(RollDuality, { difficulty: 12 });
  const before = tracks();
  await game.removePlugin('duality');
  expect([await panelOf(ada), tracks()]).toEqual([undefined, {}]);
  await game.loadPlugin(plugin);
  expect(tracks()).toEqual(before);
  expect(before).not.toEqual({ hope: 2, stress: 0, fear: 1 });
});

test('the game master starts with a Fear for each character of the first session', async () => {
  const { game, master, table, tracks } = await sitDown();
  async function seat(name) {
    const guest = await game.join(name);
    await master.run(Invite, { ...table, characterId: guest.characterId });
    await guest.run(JoinCampaign, table);
  }
  await seat('Bo');
  expect(tracks().fear).toBe(2);
  await master.run(EndSession, table);
  await master.run(StartSession, table);
  await seat('Cy');
  expect(tracks().fear).toBe(2);
});
