import { Mute } from '@applejack/accounts';
import { DeleteCharacter, Health } from '@applejack/characters';
import {
  EventBus,
  Plugin,
  Registries,
  Toast,
  defineMessage,
  type ServiceResolver,
} from '@applejack/core';
import { bootGame } from '@applejack/testing';
import { expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import {
  AdjustTrack,
  CampaignView,
  CampaignsModule,
  CloseCampaign,
  EndSession,
  Invite,
  JoinCampaign,
  LeaveCampaign,
  LineLogged,
  MakeRoll,
  MyCampaignsView,
  Narrate,
  OpenCampaign,
  PlaySessions,
  RemoveParticipant,
  Rolling,
  RuleSystems,
  RuleSystemsView,
  SessionLogQuery,
  SessionsView,
  StartSession,
  defineRuleSystem,
} from '../index.ts';

const Won = defineMessage<{ stake: number }>('luck.won', 'and won {stake}.');

class Luck extends Plugin {
  readonly manifest = {
    id: 'luck',
    displayName: 'Luck',
    version: '1.0.0',
    author: 'Test',
    dependsOn: [],
    requiresFrameworkVersion: '^1.0.0',
  };
  override readonly dependsOn = [CampaignsModule];

  override initialize(services: ServiceResolver) {
    const system = defineRuleSystem({
      name: 'luck',
      label: 'Luck',
      input: z.object({ stake: z.int(), on: z.string().default('pot') }),
      fields: [{ name: 'stake', label: 'Stake', kind: 'number', initial: 1 }],
      participantTracks: [{ name: 'luck', label: 'Luck', start: 1, max: 3, holderMay: ['lower'] }],
      campaignTracks: [{ name: 'pot', label: 'Pot', start: 5, max: 9 }],
      roll: ({ input: { stake, on } }) => ({
        ...{ total: stake, difficulty: null, isSuccess: null, outcome: 'won', dice: [] },
        summary: Won({ stake }),
        changes: { participant: { luck: stake }, campaign: { [on]: -stake } },
      }),
    });
    services.getRequiredService(Registries).open(RuleSystems).add(system);
  }
}

const refused = (call: Promise<unknown>, code: string) =>
  expect(call).rejects.toMatchObject({ code: code.includes('.') ? code : `campaigns.${code}` });

async function sitDown(system = 'luck', campaigns = {}) {
  const locales = {
    fr: { 'luck.won': 'et gagne {stake}.', 'campaigns.log.rolled': '{name} lance {summary}' },
  };
  const game = await bootGame({ plugins: [Luck], settings: { campaigns }, locales });
  onTestFinished(() => game.stop());
  const [master, ada, bo] = [
    await game.join('Mae'),
    await game.join('Ada', 'fr'),
    await game.join('Bo'),
  ];
  const table = await master.run(OpenCampaign, { system, name: 'The Marsh' });
  const adaAt = { ...table, characterId: ada.characterId };
  await master.run(Invite, adaAt);
  await ada.run(JoinCampaign, table);
  const session = await master.run(StartSession, { ...table, title: 'Fog' });
  const log = async (reader = master) =>
    (await reader.query(SessionLogQuery, session)).lines.map(({ text }) => text);
  return { game, master, ada, bo, table, adaAt, session, log };
}

test('rolls count against the speaking rate', async () => {
  const { ada, table } = await sitDown('d20');
  const roll = () => ada.attempt(MakeRoll, { ...table, input: { difficulty: 10 } });
  for (let count = 0; count < 10; count++) expect((await roll()).ok).toBe(true);
  expect(await roll()).toMatchObject({ code: 'characters.speaking-too-fast' });
});

test('a d20 check meets or beats its difficulty, and is logged with its dice', async () => {
  const { game, master, ada, table, session } = await sitDown('d20');
  const input = { difficulty: 13, modifier: 2, edge: 'advantage' };
  const rolls = [];
  while (rolls.length < 20) {
    rolls.push(await ada.run(MakeRoll, { ...table, input }));
    await game.advance(1000);
  }
  for (const { dice, total, isSuccess } of rolls) {
    expect(total).toBe(Math.max(dice[0].value, dice[1].value) + 2);
    expect(isSuccess).toBe(total >= 13);
  }
  expect(new Set(rolls.map(({ outcome }) => outcome))).toEqual(new Set(['success', 'failure']));
  await refused(
    ada.run(MakeRoll, { ...table, input: { difficulty: 5, modifer: 2 } }),
    'invalid-roll',
  );

  const first = await master.query(SessionLogQuery, { ...session, limit: 15 });
  const rest = await master.query(SessionLogQuery, { ...session, before: first.next });
  expect([...first.lines, ...rest.lines].map(({ roll }) => roll).reverse()).toEqual([
    null,
    ...rolls,
  ]);
});

test('each session has its own log, which the table hears live and reads in its own language', async () => {
  const { game, master, ada, bo, table, log } = await sitDown();
  await ada.run(MakeRoll, { ...table, input: { stake: 7 }, note: '{leap}' });
  await master.run(Narrate, { ...table, text: '<b>{It} holds.' });
  await master.run(EndSession, table);
  await refused(ada.run(MakeRoll, { ...table, input: { stake: 1 } }), 'no-session');
  await master.run(StartSession, table);
  await refused(master.run(StartSession, table), 'in-session');
  await game.crash();
  await Promise.all([master.enter(), ada.enter()]);

  const lines = [
    'Session 1 began. (Fog)',
    'Ada rolled and won 7. ({leap})',
    'Ada: Luck went from 1 to 3.',
    'Pot went from 5 to 0.',
    '<b>{It} holds.',
    'Session 1 ended.',
  ];
  expect((await log()).reverse()).toEqual(lines);
  expect(await log(ada)).toContain('Ada lance et gagne 7. ({leap})');
  expect(master.notices(LineLogged).map(({ line }) => line.text)).toEqual([
    ...lines,
    'Session 2 began.',
  ]);
  expect(bo.notices(LineLogged)).toEqual([]);
  expect((await ada.view(SessionsView, table)).sessions).toMatchObject([
    { number: 2, endedAtMs: null },
    { number: 1 },
  ]);
});

test('only the game master runs the table, and outsiders and the invited see nothing of it', async () => {
  const { master, ada, bo, table, adaAt, log } = await sitDown();
  const boAt = { ...table, characterId: bo.characterId };
  await refused(bo.run(JoinCampaign, table), 'not-invited');
  await master.run(Invite, boAt);
  expect(bo.notices(Toast)).toMatchObject([
    { text: 'Mae invites you to the campaign "The Marsh".' },
  ]);
  expect((await bo.view(MyCampaignsView)).campaigns).toMatchObject([{ role: 'invited' }]);

  const input = { ...boAt, input: { stake: 1 } };
  for (const [command, sent] of [
    [CloseCampaign, table],
    [Invite, boAt],
    [RemoveParticipant, boAt],
    [StartSession, table],
    [EndSession, table],
    [Narrate, { ...table, text: 'x' }],
    [MakeRoll, input],
    [AdjustTrack, { ...boAt, track: 'luck', amount: -1 }],
  ]) {
    await refused(ada.run(command, sent), 'game-master-only');
    await refused(bo.run(command, sent), 'unknown');
  }
  for (const view of [CampaignView, SessionsView]) await refused(bo.view(view, table), 'unknown');
  await refused(log(bo), 'unknown');
  await refused(master.run(MakeRoll, input), 'not-participant');
  await refused(master.run(LeaveCampaign, table), 'game-master-stays');
  expect(await master.run(MakeRoll, { ...input, ...adaAt })).toMatchObject({
    characterId: ada.characterId,
  });
  await master.run(RemoveParticipant, adaAt);
  await refused(log(ada), 'unknown');
});

test('tracks move within their ends, as their system allows, and the view says who may', async () => {
  const { master, ada, table, adaAt } = await sitDown();
  const luck = { ...adaAt, track: 'luck' };
  expect(await ada.view(CampaignView, table)).toMatchObject({
    system: { fields: [{ name: 'stake', kind: 'number' }] },
    tracks: [{ label: 'Pot', value: 5, max: 9, canRaise: false, canLower: false }],
    participants: [{ name: 'Ada', tracks: [{ value: 1, canRaise: false, canLower: true }] }],
  });
  await refused(ada.run(AdjustTrack, { ...luck, amount: 1 }), 'game-master-only');
  await refused(ada.run(AdjustTrack, { ...table, track: 'pot', amount: -1 }), 'game-master-only');
  await refused(ada.run(AdjustTrack, { ...luck, amount: -2 }), 'out-of-range');
  await refused(
    master.run(AdjustTrack, { ...luck, track: 'constructor', amount: 1 }),
    'unknown-track',
  );
  expect(await ada.run(AdjustTrack, { ...luck, amount: -1 })).toEqual({ value: 0 });
  await master.run(EndSession, table);
  expect(await master.run(AdjustTrack, { ...luck, amount: 3 })).toEqual({ value: 3 });
  await refused(ada.run(AdjustTrack, { ...luck, amount: -1 }), 'no-session');
});

test('a roll that is vetoed, or that its system botches, changes nothing', async () => {
  const { game, ada, table, log } = await sitDown();
  const before = await ada.view(CampaignView, table);
  await refused(ada.run(MakeRoll, { ...table, input: { stake: 1, on: 'typo' } }), 'unknown-track');
  game.service(EventBus).subscribe(Rolling, ({ cancel }) => cancel('Not now.'));
  await refused(ada.run(MakeRoll, { ...table, input: { stake: 1 } }), 'core.cancelled');
  expect(await ada.view(CampaignView, table)).toEqual(before);
  expect(await log()).toHaveLength(1);
  expect(ada.notices(LineLogged)).toHaveLength(1);
});

test('a campaign whose system has gone is inert and readable, and returns with it', async () => {
  const { game, ada, table, log } = await sitDown();
  await ada.run(MakeRoll, { ...table, input: { stake: 1 } });
  const before = await ada.view(CampaignView, table);
  await game.removePlugin('luck');
  await refused(ada.run(MakeRoll, { ...table, input: { stake: 1 } }), 'unknown-system');
  expect(await ada.view(CampaignView, table)).toMatchObject({
    system: null,
    tracks: [],
    whyNotRoll: expect.stringContaining('luck'),
  });
  expect((await ada.view(RuleSystemsView)).systems).toMatchObject([{ name: 'd20' }]);
  expect(await log()).toContain('Ada rolled and won 1.');
  await game.loadPlugin(Luck);
  expect(await ada.view(CampaignView, table)).toEqual(before);
});

test('the downed and the muted may roll, but the muted write nothing', async () => {
  const { game, ada, table } = await sitDown();
  game.service(Health).damage(ada.characterId, 1000, 'test');
  await game.admin.run(Mute, { account: 'Ada' });
  await refused(
    ada.run(MakeRoll, { ...table, input: { stake: 1 }, note: 'Rude' }),
    'accounts.muted',
  );
  await refused(ada.run(OpenCampaign, { system: 'd20', name: 'Rude' }), 'accounts.muted');
  expect(await ada.run(MakeRoll, { ...table, input: { stake: 1 } })).toMatchObject({ total: 1 });
});

test('deleting a participant or a game master leaves no orphan, and the log outlasts them', async () => {
  const { game, master, ada, bo, table, session } = await sitDown();
  await master.run(Invite, { ...table, characterId: bo.characterId });
  await ada.run(DeleteCharacter, { characterId: ada.characterId });
  expect(await master.view(CampaignView, table)).toMatchObject({
    participants: [],
    invited: [{ name: 'Bo' }],
  });
  await master.run(DeleteCharacter, { characterId: master.characterId });
  expect(JSON.stringify(game.kernel.snapshot())).not.toContain(table.campaignId);
  expect((await game.service(PlaySessions).log(session.sessionId)).lines).toHaveLength(2);
});

test('each limit holds', async () => {
  const limits = { maxRun: 1, maxJoined: 1, maxInvitations: 1, maxParticipants: 1, maxSessions: 1 };
  const { game, master, ada, bo, table } = await sitDown('d20', limits);
  const open = (player) => player.run(OpenCampaign, { system: 'd20', name: 'Another' });
  await refused(open(master), 'runs-too-many');
  expect((await master.view(RuleSystemsView)).whyNotOpen).toBe(
    'A character can run 1 campaign at most.',
  );
  await refused(master.run(Invite, { ...table, characterId: bo.characterId }), 'full');
  const cy = await game.join('Cy');
  const [second, third] = [await open(bo), await open(cy)];
  await bo.run(Invite, { ...second, characterId: ada.characterId });
  await refused(cy.run(Invite, { ...third, characterId: ada.characterId }), 'invited-too-often');
  await refused(ada.run(JoinCampaign, second), 'joined-too-many');
  await master.run(EndSession, table);
  await refused(master.run(StartSession, table), 'too-many-sessions');
});
