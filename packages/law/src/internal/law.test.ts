import { Characters, Health } from '@applejack/characters';
import { EventBus, Registries, phrase } from '@applejack/core';
import { carriedId } from '@applejack/inventory';
import { Properties } from '@applejack/property';
import { InteractionsView, PositionView, World } from '@applejack/world';
import { describe, expect, it } from 'vitest';
import {
  Authorities,
  Confiscate,
  Confiscating,
  IssueWarrant,
  Jail,
  Jailing,
  LawStatusView,
  Pardon,
  RamDoor,
  RecordsView,
  ReleasePrisoner,
  Restrain,
  Restraining,
  ReturnEvidence,
  RevokeWarrant,
  Search,
  SearchView,
  Unrestrain,
  evidenceId,
} from '../index.ts';
import { CELL, FIELD, SPAWN, bootTown, contentWith, prison } from './town.fixture.ts';

describe('authority', () => {
  it.each([
    IssueWarrant,
    RevokeWarrant,
    Restrain,
    Unrestrain,
    Search,
    ReturnEvidence,
    Jail,
    ReleasePrisoner,
    RamDoor,
  ])('is given to nobody by the law alone: $name', async (command) => {
    const { ada, onBo } = await bootTown({ isAlone: true });
    const input = {
      [IssueWarrant.name]: { ...onBo, kind: 'arrest' },
      [RevokeWarrant.name]: { ...onBo, kind: 'arrest' },
      [RamDoor.name]: { doorId: 'gate' },
    }[command.name];
    expect(await ada.attempt(command, input ?? onBo)).toMatchObject({ code: 'law.not-authorised' });
  });

  it('is outweighed by one denial, or by an authority that throws', async () => {
    const { game, ada, onBo } = await bootTown();
    const authorities = game.service(Registries).open(Authorities);
    const withdraw = authorities.add(() => ({ deny: phrase('test.immune', 'Immune') }));
    expect(await ada.attempt(Restrain, onBo)).toMatchObject({ code: 'test.immune' });
    withdraw();
    authorities.add(() => {
      throw new Error('Broken');
    });
    expect(await ada.attempt(Restrain, onBo)).toMatchObject({ code: 'law.not-authorised' });
    expect(game.takeErrors()).toHaveLength(1);
  });

  it('is of no use on oneself, or out of reach', async () => {
    const { game, ada, id, onBo } = await bootTown();
    expect(
      await ada.attempt(RevokeWarrant, { characterId: ada.characterId, kind: 'arrest' }),
    ).toMatchObject({ code: 'law.not-on-yourself' });
    game.service(World).teleport(id, FIELD);
    for (const command of [Restrain, Unrestrain, Search, Jail]) {
      expect(await ada.attempt(command, onBo)).toMatchObject({ code: 'world.out-of-reach' });
    }
  });

  it('decides what is offered and shown', async () => {
    const { ada, bo } = await bootTown();
    const offered = async (player: typeof ada) =>
      (await player.view(InteractionsView)).targets
        .flatMap(({ actions }) => actions.map(({ name }) => name))
        .filter((name) => name.startsWith('law.'));
    expect([await offered(ada), await offered(bo)]).toEqual([
      ['law.restrain', 'law.search', 'law.records'],
      [],
    ]);
    await expect(bo.view(RecordsView)).rejects.toMatchObject({ code: 'law.not-authorised' });
  });

  it('yields to a veto', async () => {
    const { game, id, gems, law } = await bootTown();
    for (const event of [Restraining, Jailing, Confiscating])
      game.service(EventBus).subscribe(event, (each) => each.cancel('No'));
    expect(() => law().restrain(id)).toThrow('No');
    expect(() => law().jail(id)).toThrow('No');
    expect(() => law().confiscate(gems.stackId)).toThrow('No');
  });
});

describe('warrants and restraints', () => {
  it('ends a search warrant after 60 seconds and an arrest warrant after 300, telling the subject of one', async () => {
    const { game, ada, bo, onBo } = await bootTown();
    const kinds = async () => (await ada.view(RecordsView)).warrants.map(({ kind }) => kind);
    await ada.run(IssueWarrant, { ...onBo, kind: 'search' });
    expect((await bo.view(LawStatusView)).wanted).toBeNull();
    await ada.run(IssueWarrant, { ...onBo, kind: 'arrest', grounds: 'Theft' });
    expect((await bo.view(LawStatusView)).wanted?.grounds).toBe('Theft');
    await game.advance(59_999);
    expect(await kinds()).toEqual(['arrest', 'search']);
    await game.advance(1);
    expect(await kinds()).toEqual(['arrest']);
    await game.advance(240_000);
    expect(await kinds()).toEqual([]);
  });

  it('slows the restrained and stops their hands, until time frees them', async () => {
    const { game, ada, bo, gems, onBo } = await bootTown();
    await ada.run(Restrain, onBo);
    expect(await bo.view(PositionView)).toMatchObject({
      walkMetresPerSecond: 2.5,
      runMetresPerSecond: 2.5,
    });
    expect(await bo.attempt('inventory.drop', gems)).toMatchObject({ code: 'law.restrained' });
    await game.advance(300_000);
    expect(await bo.attempt('inventory.drop', gems)).toMatchObject({ ok: true });
  });
});

describe('searches', () => {
  it('show pockets and bags only while one is under way', async () => {
    const { game, ada, gems, onBo } = await bootTown();
    const seen = async () =>
      (await ada.view(SearchView, onBo)).stacks.map(({ name }) => name).sort();
    expect(await seen()).toEqual([]);
    expect(await ada.attempt(Confiscate, gems)).toMatchObject({ code: 'law.not-searching' });
    await ada.run(Search, onBo);
    expect(await seen()).toEqual(['Bag', 'Gem']);
    await game.advance(60_000);
    expect(await seen()).toEqual([]);
  });

  it('put what is taken in evidence, which only the authorised open, at the station', async () => {
    const { game, ada, id, gems, inventory, onBo } = await bootTown();
    const counts = () =>
      [carriedId(id), evidenceId(id)].map((each) =>
        inventory.container(each) ? inventory.countOf(each, 'gem') : null,
      );
    await ada.run(Search, onBo);
    await ada.run(Confiscate, { ...gems, count: 3 });
    expect(counts()).toEqual([2, 3]);
    expect([ada.characterId, id].map((who) => inventory.mayOpen(who, evidenceId(id)))).toEqual([
      true,
      false,
    ]);
    game.service(World).teleport(ada.characterId, FIELD);
    expect(await ada.attempt(ReturnEvidence, onBo)).toMatchObject({ code: 'law.not-at-evidence' });
    game.service(World).teleport(ada.characterId, SPAWN);
    await ada.run(ReturnEvidence, onBo);
    expect(counts()).toEqual([5, null]);
    await game.stop();
  });

  it('take nothing from anyone but their subject, and no senseless count', async () => {
    const { game, ada, gems, law } = await bootTown();
    const cy = await game.join('Cy');
    await ada.run(Search, { characterId: cy.characterId });
    expect(await ada.attempt(Confiscate, gems)).toMatchObject({ code: 'law.not-carried' });
    for (const count of [0, -1, 0.1, 6])
      expect(() => law().confiscate(gems.stackId, { count })).toThrow(
        expect.objectContaining({ name: 'Refusal' }),
      );
    expect((await ada.view(RecordsView)).evidence).toEqual([]);
  });
});

describe('jail', () => {
  it('takes only the restrained, serves their warrants, and lasts 300 seconds', async () => {
    const { game, ada, id, law, onBo, whereIsBo } = await bootTown();
    await ada.run(IssueWarrant, { ...onBo, kind: 'arrest' });
    expect(await ada.attempt(Jail, onBo)).toMatchObject({ code: 'law.not-restrained' });
    await ada.run(Restrain, onBo);
    await ada.run(Jail, onBo);
    await game.advance(299_999);
    expect([whereIsBo(), law().isRestrained(id), law().warrants()]).toEqual([CELL, false, []]);
    await game.advance(1);
    expect([whereIsBo(), law().isJailed(id)]).toEqual([SPAWN, false]);
    await game.stop();
  });

  it('counts no time offline, and survives a restart', async () => {
    const { game, bo, id, law, whereIsBo } = await bootTown();
    law().jail(id);
    await game.advance(100_000);
    await bo.run('characters.leave');
    await game.advance(1_000_000);
    await bo.enter();
    await game.advance(100_000);
    await game.restart();
    await game.advance(1_000_000);
    await bo.enter();
    await game.advance(99_999);
    expect(whereIsBo()).toEqual(CELL);
    await game.advance(1);
    expect(law().isJailed(id)).toBe(false);
    await game.stop();
  });

  it.each([[[prison]], [[]]])(
    'cannot be left on foot or by respawning, with the zones %o',
    async (zones) => {
      const { game, bo, id, law, whereIsBo } = await bootTown({ content: contentWith({ zones }) });
      law().jail(id);
      await game.advance(100);
      await bo.attempt('world.steer', { x: -1, y: 0 });
      await game.advance(5000);
      expect(whereIsBo()).toEqual(CELL);
      game.service(Health).damage(id, 100, 'test');
      await game.advance(31_000);
      expect(whereIsBo()).toEqual(CELL);
      await game.stop();
    },
  );

  it('is refused on a map with no prison point', async () => {
    const { id, law } = await bootTown({ content: contentWith({ prisonPoints: [] }) });
    expect(() => law().jail(id)).toThrow('no jail');
  });

  it('ends early by release, or by a pardon from staff', async () => {
    const { game, ada, bo, id, law, onBo } = await bootTown();
    law().jail(id);
    await ada.run(ReleasePrisoner, onBo);
    law().jail(id);
    expect(await ada.attempt(Pardon, onBo)).toMatchObject({ code: 'core.forbidden' });
    await game.admin.run(Pardon, onBo);
    expect((await bo.view(LawStatusView)).jailedUntilMs).toBeNull();
  });

  it('keeps no record of a character that is deleted', async () => {
    const { game, ada, bo, id, gems, inventory, law, onBo } = await bootTown();
    law().confiscate(gems.stackId);
    law().jail(id);
    law().restrain(id);
    law().issueWarrant({ ...onBo, kind: 'arrest', grounds: '' });
    game.service(Characters).delete(bo.characterId);
    expect(await ada.view(RecordsView)).toMatchObject({
      warrants: [],
      prisoners: [],
      evidence: [],
    });
    expect([inventory.container(evidenceId(id)), law().isRestrained(id)]).toEqual([
      undefined,
      false,
    ]);
    await game.advance(400_000);
    await game.stop();
  });
});

describe('a ram', () => {
  it('opens a locked door in 3 seconds, unless its wielder is restrained first', async () => {
    const { game, ada, id, law } = await bootTown();
    game.service(Properties).buy(id, 'gate');
    game.service(Properties).setLocked('gate', true, { reason: 'test' });
    await ada.run(RamDoor, { doorId: 'gate' });
    law().restrain(ada.characterId);
    law().unrestrain(ada.characterId);
    await game.advance(3000);
    expect(game.service(World).isClosed('gate')).toBe(true);
    await ada.run(RamDoor, { doorId: 'gate' });
    await game.advance(3000);
    expect(game.service(World).isClosed('gate')).toBe(false);
    await game.stop();
  });
});
