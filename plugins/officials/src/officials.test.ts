import { Health } from '@applejack/characters';
import { PanelView, PanelsView, Toast } from '@applejack/core';
import { Jobs } from '@applejack/jobs';
import {
  IssueWarrant,
  Jail,
  Law,
  RamDoor,
  ReleasePrisoner,
  Restrain,
  Search,
} from '@applejack/law';
import { Properties } from '@applejack/property';
import { bootGame, type Player } from '@applejack/testing';
import { InteractionsView, World } from '@applejack/world';
import { describe, expect, it } from 'vitest';
import {
  Appoint,
  COMMANDER,
  DecideRequest,
  EndLockdown,
  MAYOR,
  OFFICER,
  RequestWarrant,
  SetLaw,
  StartLockdown,
  WarrantRequested,
} from './contract.ts';
import Officials from './index.ts';

const plugin = { plugin: Officials, folder: new URL('..', import.meta.url) };
const town = {
  walls: ['.'.repeat(20), '.' + '#'.repeat(19), '.'.repeat(20)],
  spawns: [{ x: 0.5, y: 0.5 }],
  prisonPoints: [{ x: 19.5, y: 0.5 }],
  places: [
    { name: 'town-hall', label: 'Town hall', x: 0, y: 0, width: 1, height: 1 },
    { name: 'house', label: 'House', kind: 'home', x: 2, y: 0, width: 1, height: 1 },
  ],
  doors: [{ id: 'gate', label: 'Gate', x: 0, y: 1, width: 1, height: 1 }],
};

async function bootTown(settings = {}) {
  const game = await bootGame({
    plugins: [plugin],
    content: {
      'town.yaml': { 'world.maps': { town }, jobs: { citizen: { name: 'Citizen', salary: 200 } } },
    },
    settings: { jobs: { place: null }, ...settings },
  });
  async function join(name: string, job: string) {
    const player = await game.join(name);
    await game.admin.run('jobs.assign', { characterId: player.characterId, job });
    return player;
  }
  const [mayor, officer, thief] = [
    await join('May', MAYOR),
    await join('Otto', OFFICER),
    await game.join('Tam'),
  ];
  return { game, join, mayor, officer, thief, onThief: { characterId: thief.characterId } };
}

const blocksOf = async (player: Player, name: string) =>
  (await player.view(PanelView, { name })).blocks;
const panelsOf = async (player: Player) =>
  (await player.view(PanelsView)).panels.map(({ name }) => name);

describe('powers', () => {
  it('lets the mayor issue a warrant, and an officer then restrain, search and jail', async () => {
    const { game, mayor, officer, thief, onThief } = await bootTown();
    const warrant = { ...onThief, kind: 'arrest' } as const;
    expect(await officer.attempt(Restrain, onThief)).toMatchObject({
      code: 'officials.needs-arrest-warrant',
    });
    expect(await officer.attempt(Search, onThief)).toMatchObject({
      code: 'officials.needs-warrant',
    });
    for (const player of [officer, thief])
      expect(await player.attempt(IssueWarrant, warrant)).toMatchObject({
        code: 'law.not-authorised',
      });
    await mayor.run(IssueWarrant, warrant);
    expect(await mayor.attempt(Restrain, onThief)).toMatchObject({ code: 'law.not-authorised' });
    for (const command of [Restrain, Search, Jail]) await officer.run(command, onThief);
    expect(await officer.attempt(ReleasePrisoner, onThief)).toMatchObject({
      code: 'law.not-authorised',
    });
    await mayor.run(ReleasePrisoner, onThief);
    await game.stop();
  });

  it("opens the owner's door and pockets to a search warrant, and permits no arrest", async () => {
    const { game, mayor, officer, thief, onThief } = await bootTown();
    game.service(Properties).buy(thief.characterId, 'gate');
    await thief.run('property.lock');
    expect(await officer.attempt(RamDoor, { doorId: 'gate' })).toMatchObject({
      code: 'officials.needs-warrant',
    });
    await mayor.run(IssueWarrant, { ...onThief, kind: 'search' });
    await officer.run(Search, onThief);
    await officer.run(RamDoor, { doorId: 'gate' });
    expect(await officer.attempt(Restrain, onThief)).toMatchObject({
      code: 'officials.needs-arrest-warrant',
    });
    await game.stop();
  });

  it('gives none to an officer off duty', async () => {
    const { game, mayor, officer, onThief } = await bootTown();
    await mayor.run(IssueWarrant, { ...onThief, kind: 'arrest' });
    await officer.run('jobs.end-duty');
    expect(await officer.attempt(Restrain, onThief)).toMatchObject({ code: 'law.not-authorised' });
    await game.stop();
  });

  it('takes the jobs and the powers with it when it goes, and brings them back', async () => {
    const { game, mayor, officer, onThief } = await bootTown();
    const terms = () =>
      [OFFICER, COMMANDER, MAYOR]
        .map((id) => game.service(Jobs).get(id))
        .map((job) => job && [job.salary, job.slots]);
    expect(terms()).toEqual([
      [250, 15],
      [300, 1],
      [350, 1],
    ]);
    await mayor.run(IssueWarrant, { ...onThief, kind: 'arrest' });
    await game.removePlugin('officials');
    expect(terms()).toEqual([undefined, undefined, undefined]);
    expect(await officer.attempt(Restrain, onThief)).toMatchObject({ code: 'law.not-authorised' });
    await game.loadPlugin(plugin);
    await officer.run(Restrain, onThief);
    await game.stop();
  });
});

describe('a request for a warrant', () => {
  it.each([true, false])(
    "is decided once, from a button on the mayor's panel: %s",
    async (isApproved) => {
      const { game, mayor, officer, thief } = await bootTown();
      const offer = (await officer.view(InteractionsView)).targets
        .find(({ id }) => id === thief.characterId)
        ?.actions.find(({ label }) => label === 'Ask for a warrant to arrest');
      expect(await officer.run(offer?.name ?? '', offer?.input)).toEqual({ isIssued: false });
      expect(offer?.ask).toBe('Ask for a warrant to arrest Tam?');
      const requests = await mayor.panel('officials.requests');
      expect(requests.text).toContain('Otto asks to arrest Tam');
      const button = requests.action(isApproved ? 'Approve' : 'Decline');
      expect(await officer.attempt(DecideRequest, button?.input)).toMatchObject({
        code: 'law.not-authorised',
      });
      await mayor.press(button);
      expect(await mayor.attempt(DecideRequest, button?.input)).toMatchObject({
        code: 'officials.no-request',
      });
      expect(game.service(Law).warrants()).toHaveLength(isApproved ? 1 : 0);
      await game.stop();
    },
  );

  it('is for officials alone, is hidden from its subject, and lapses', async () => {
    const { game, join, mayor, officer, thief } = await bootTown();
    const commander = await join('Cam', COMMANDER);
    expect(await thief.attempt(RequestWarrant, { name: 'May', kind: 'arrest' })).toMatchObject({
      code: 'officials.officials-only',
    });
    expect(await officer.attempt(RequestWarrant, { name: 'Nobody', kind: 'arrest' })).toMatchObject(
      { code: 'officials.nobody-named' },
    );
    await officer.run(RequestWarrant, { name: 'may', kind: 'search' });
    const requestId = game.facts(WarrantRequested)[0]?.requestId;
    expect(await mayor.attempt(DecideRequest, { requestId, isApproved: false })).toMatchObject({
      ok: false,
    });
    expect(await panelsOf(mayor)).not.toContain('officials.requests');
    expect(await panelsOf(commander)).toContain('officials.requests');
    await game.advance(120_000);
    expect(await panelsOf(commander)).not.toContain('officials.requests');
    expect(officer.notices(Toast).at(-1)?.text).toBe(
      'Nobody answered your request to search May, and it has lapsed.',
    );
    await game.stop();
  });

  it('is granted at once while nobody is there to decide', async () => {
    const { game, mayor, officer } = await bootTown();
    await mayor.run('characters.leave');
    expect(
      await officer.run(RequestWarrant, { name: 'Tam', kind: 'arrest', grounds: 'Theft' }),
    ).toEqual({ isIssued: true });
    expect(await blocksOf(officer, 'officials.desk')).toMatchObject([
      { rows: [{ title: 'Tam', details: ['Arrest warrant', 'Theft'], actions: [] }] },
      { type: 'form' },
    ]);
    await game.stop();
  });
});

describe('the mayor', () => {
  it('works from the desk, which asks first and says why not', async () => {
    const { game, mayor, thief } = await bootTown();
    const button = async (label) => (await mayor.panel('officials.desk')).action(label);
    await mayor.press(await button('Issue the warrant'), { name: thief.characterId });
    expect((await button('Revoke')).ask).toBe('Revoke the warrant to search Tam?');
    await mayor.press(await button('Revoke'));
    expect(game.service(Law).warrants()).toEqual([]);
    expect((await button('Call a lockdown')).ask).toMatch(/^Call a lockdown\?/);
    await mayor.press(await button('Call a lockdown'));
    game.service(Law).restrain(mayor.characterId);
    const lift = await button('Lift the lockdown');
    await expect(mayor.press(lift)).rejects.toMatchObject({ message: lift.unavailable });
    await expect(thief.panel('officials.desk')).rejects.toThrow();
    await game.stop();
  });

  it('is offered a free number for each new law', async () => {
    const { game, mayor } = await bootTown();
    for (const text of ['No pie', 'No cake'])
      await mayor.press((await mayor.panel('officials.laws')).action('Write the law'), { text });
    expect((await mayor.panel('officials.laws')).text).toContain('Law 1: No pie\nLaw 2: No cake');
    await game.stop();
  });

  it('writes and repeals ten laws, which everyone reads as written', async () => {
    const { game, mayor, officer, thief } = await bootTown();
    expect(await officer.attempt(SetLaw, { number: 1, text: 'Free pie' })).toMatchObject({
      code: 'officials.mayor-only',
    });
    expect(await mayor.attempt(SetLaw, { number: 11, text: 'More' })).toMatchObject({
      code: 'officials.no-such-law',
    });
    for (const number of [10, 2, 3]) await mayor.run(SetLaw, { number, text: '<b>{no}</b>' });
    await mayor.run(SetLaw, { number: 3 });
    expect(await blocksOf(thief, 'officials.laws')).toEqual([
      { type: 'list', items: ['Law 2: <b>{no}</b>', 'Law 10: <b>{no}</b>'] },
    ]);
    await game.stop();
  });

  it('calls a lockdown, in which those outside a home need no warrant', async () => {
    const { game, mayor, officer, thief, onThief } = await bootTown();
    expect(await officer.attempt(StartLockdown)).toMatchObject({ code: 'officials.mayor-only' });
    await mayor.run(StartLockdown);
    expect(await panelsOf(thief)).toContain('officials.lockdown');
    expect(await officer.attempt(Restrain, { characterId: mayor.characterId })).toMatchObject({
      ok: false,
    });
    game.service(World).teleport(thief.characterId, { x: 2.5, y: 0.5 });
    expect(await officer.attempt(Restrain, onThief)).toMatchObject({
      code: 'officials.needs-arrest-warrant',
    });
    game.service(World).teleport(thief.characterId, { x: 1.5, y: 0.5 });
    await officer.run(Restrain, onThief);
    await game.stop();
  });

  it('refuses, and does not fail, when a lockdown is used against nobody', async () => {
    const { game, mayor, officer } = await bootTown();
    await mayor.run(StartLockdown);
    for (const command of [Restrain, Search, Jail]) {
      expect(await officer.attempt(command, { characterId: 'nobody' })).toMatchObject({
        code: 'law.no-such-subject',
      });
    }
    expect(game.takeErrors()).toEqual([]);
    await game.stop();
  });

  it('must wait between lockdowns, which end by themselves', async () => {
    const { game, mayor } = await bootTown();
    await mayor.run(StartLockdown);
    await game.advance(300_000);
    expect(await mayor.attempt(EndLockdown)).toMatchObject({ code: 'officials.lockdown-off' });
    expect(await mayor.attempt(StartLockdown)).toMatchObject({
      code: 'officials.lockdown-too-soon',
    });
    await game.advance(600_000);
    await mayor.run(StartLockdown);
    await mayor.run(EndLockdown);
    expect(await panelsOf(mayor)).not.toContain('officials.lockdown');
    await game.stop();
  });
});

describe('fair play', () => {
  const onTam = { name: 'Tam', kind: 'arrest' } as const;

  it.each(['jailed', 'restrained', 'downed', 'idle'])(
    'counts a mayor who is %s as absent',
    async (how) => {
      const { game, mayor, officer } = await bootTown();
      const id = mayor.characterId;
      if (how === 'jailed') game.service(Law).jail(id);
      else if (how === 'restrained') game.service(Law).restrain(id);
      else if (how === 'downed') game.service(Health).damage(id, 1000, 'a fall');
      else await game.advance(605_000);
      expect(await officer.run(RequestWarrant, onTam)).toEqual({ isIssued: true });
      await game.stop();
    },
  );

  it('lets no leader block a warrant by being its subject, or by leaving once it is asked for', async () => {
    const { game, mayor, officer, thief } = await bootTown();
    expect(await officer.run(RequestWarrant, { name: 'May', kind: 'search' })).toEqual({
      isIssued: true,
    });
    expect(await officer.run(RequestWarrant, onTam)).toEqual({ isIssued: false });
    await mayor.run('characters.leave');
    await game.advance(120_000);
    expect(game.service(Law).warrantFor(thief.characterId, 'arrest')).toBeDefined();
    await game.stop();
  });

  it('keeps the wanted from taking a police job, being given one, or serving in one', async () => {
    const { game, mayor, officer, thief, onThief } = await bootTown();
    for (const { characterId } of [thief, officer])
      await mayor.run(IssueWarrant, { characterId, kind: 'arrest' });
    expect(game.service(Jobs).onDutyIn(OFFICER)).toEqual([]);
    for (const outcome of [
      await thief.attempt('jobs.join', { job: OFFICER }),
      await mayor.attempt('jobs.hire', { ...onThief, job: OFFICER }),
      await mayor.attempt(Appoint, onThief),
      await officer.attempt('jobs.start-duty', { job: OFFICER }),
    ])
      expect(outcome).toMatchObject({ code: 'officials.in-trouble' });
    await game.advance(300_000);
    await officer.run('jobs.start-duty', { job: OFFICER });
    await game.stop();
  });

  it.each(['warrant', 'lockdown'])(
    'lets an arrest be finished after its %s has run out',
    async (cause) => {
      const { game, mayor, officer, onThief } = await bootTown();
      if (cause === 'warrant') await mayor.run(IssueWarrant, { ...onThief, kind: 'arrest' });
      else await mayor.run(StartLockdown);
      await game.advance(290_000);
      await officer.run(Restrain, onThief);
      await game.advance(20_000);
      await officer.run(Jail, onThief);
      await game.stop();
    },
  );

  it('lets nobody be jailed whose warrant was revoked, or who was restrained without one', async () => {
    const { game, mayor, officer, onThief } = await bootTown();
    const refused = { code: 'officials.needs-arrest-warrant' };
    game.service(Law).restrain(onThief.characterId);
    expect(await officer.attempt(Jail, onThief)).toMatchObject(refused);
    await mayor.run(IssueWarrant, { ...onThief, kind: 'arrest' });
    await mayor.run('law.revoke-warrant', { ...onThief, kind: 'arrest' });
    expect(await officer.attempt(Jail, onThief)).toMatchObject(refused);
    await game.stop();
  });

  it('has one commander, whom the mayor appoints and dismisses', async () => {
    const { game, mayor, officer, thief, onThief } = await bootTown();
    const desk = () => mayor.panel('officials.desk');
    expect(await thief.attempt('jobs.join', { job: COMMANDER })).toMatchObject({
      code: 'jobs.closed',
    });
    expect(await officer.attempt(Appoint, onThief)).toMatchObject({ code: 'officials.mayor-only' });
    expect(await mayor.attempt(Appoint, { characterId: mayor.characterId })).toMatchObject({
      code: 'officials.not-your-own',
    });
    await mayor.run(Appoint, onThief);
    await (await desk()).press('Appoint', { values: { characterId: officer.characterId } });
    expect(game.service(Jobs).holdersOf(COMMANDER)).toEqual([officer.characterId]);
    expect(game.service(Jobs).isOnDuty(officer.characterId, COMMANDER)).toBe(true);
    await (await desk()).press('Dismiss');
    expect(game.service(Jobs).holdersOf(COMMANDER)).toEqual([]);
    await game.stop();
  });
});
