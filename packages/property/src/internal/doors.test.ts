import { EventBus } from '@applejack/core';
import { Economy, MINT, bankAccount, cashAccount } from '@applejack/economy';
import { Jobs, Payday } from '@applejack/jobs';
import { InteractionsView, ThingsView, World } from '@applejack/world';
import { describe, expect, it } from 'vitest';
import {
  BuyDoor,
  BuyingProperty,
  DoorView,
  Evict,
  LockDoor,
  OwnedPropertyView,
  Properties,
  PropertyLost,
  SellDoor,
  ShareDoor,
  TaxingProperty,
  UnlockDoor,
  UnshareDoor,
} from '../index.ts';
import { bootTown, contentWith, doors, front, jobs, refusal } from './town.fixture.ts';

describe('owning', () => {
  it('costs $150 for all linked doors, and refunds $75', async () => {
    const { game, ada, bo, cash, put } = await bootTown();
    await ada.run(BuyDoor);
    expect(cash(ada)).toBe(1850);
    put(bo, 'side');
    expect(await bo.attempt(BuyDoor)).toMatchObject(refusal('property.not-for-sale'));
    expect(await bo.attempt(SellDoor)).toMatchObject(refusal('property.not-owner'));
    put(ada, 'side');
    await ada.run(SellDoor);
    expect(cash(ada)).toBe(1925);
    await game.stop();
  });

  it('needs reach, room under the limit and no veto', async () => {
    const { game, ada, bo, cash, put } = await bootTown({
      settings: { property: { maxOwned: 1 } },
    });
    expect(await ada.attempt(BuyDoor, { doorId: 'shed' })).toMatchObject(
      refusal('world.out-of-reach'),
    );
    expect(await ada.attempt(BuyDoor, { doorId: 'nope' })).toMatchObject(
      refusal('property.unknown-door'),
    );
    await ada.run(BuyDoor);
    put(ada, 'shed');
    put(bo, 'shed');
    expect(await ada.attempt(BuyDoor)).toMatchObject(refusal('property.too-many'));
    game.service(EventBus).subscribe(BuyingProperty, (event) => event.cancel('No'));
    expect(await bo.attempt(BuyDoor)).toMatchObject(refusal('core.cancelled'));
    expect([cash(ada), cash(bo)]).toEqual([1850, 2000]);
  });

  it('refuses settings in which buying and selling makes money', async () => {
    await expect(bootTown({ settings: { property: { refund: 151 } } })).rejects.toThrow('refund');
  });

  it('is inert while the door is off the map, and returns with it', async () => {
    const { game, ada, cash } = await bootTown();
    await ada.run(BuyDoor);
    await game.reloadContent(contentWith({ doors: doors.slice(2) }));
    game.service(Payday).runFor(ada.characterId);
    expect([cash(ada), (await ada.view(OwnedPropertyView)).properties]).toEqual([1850, []]);
    await game.reloadContent(contentWith());
    expect((await ada.view(OwnedPropertyView)).properties).toMatchObject([front]);
    await game.stop();
  });

  it('ends with the owner, and a key ends with its holder', async () => {
    const { game, ada, bo, house } = await bootTown();
    await ada.run(BuyDoor);
    await ada.run(ShareDoor, { to: bo.characterId });
    await ada.run(LockDoor);
    await bo.run('characters.delete', { characterId: bo.characterId });
    expect(game.service(Properties).keyholdersOf(front.doorId)).toEqual([]);
    await ada.run('characters.delete', { characterId: ada.characterId });
    expect(house()).toMatchObject({ isForSale: true, isLocked: false });
    await game.stop();
  });

  it('is ended by staff alone', async () => {
    const { game, ada, bo, house } = await bootTown();
    await ada.run(BuyDoor);
    expect(await bo.attempt(Evict, front)).toMatchObject(refusal('core.forbidden'));
    await game.admin.run(Evict, front);
    expect(house().isForSale).toBe(true);
  });
});

describe('tax', () => {
  it('comes from cash, then from savings, and an unpaid door is lost', async () => {
    const { game, ada, cash, house } = await bootTown();
    const economy = game.service(Economy);
    await ada.run(BuyDoor);
    economy.transfer(cashAccount(ada.characterId), bankAccount(ada.characterId), 60, 'saving');
    economy.transfer(cashAccount(ada.characterId), MINT, 1720, 'spending');
    await game.advance(300_100);
    expect(cash(ada)).toBe(20);
    await ada.run('characters.describe', { description: 'Not idle' });
    await game.advance(300_000);
    expect([cash(ada), economy.balanceOf(bankAccount(ada.characterId))]).toEqual([0, 30]);
    await game.advance(300_000);
    expect(economy.balanceOf(bankAccount(ada.characterId))).toBe(30);
    expect(house().isForSale).toBe(true);
    expect(game.facts(PropertyLost)).toMatchObject([{ reason: 'property.unpaid-tax' }]);
    await game.stop();
  });

  it('is not waived by a guard that fails', async () => {
    const { game, ada, cash } = await bootTown();
    await ada.run(BuyDoor);
    const fail = () => {
      throw new Error('A bug.');
    };
    game.service(EventBus).subscribe(TaxingProperty, fail, { onError: 'cancel' });
    expect(() => game.service(Payday).runFor(ada.characterId)).toThrow(
      expect.objectContaining({ isTemporary: true }),
    );
    expect([cash(ada), game.takeErrors().length]).toEqual([1850, 1]);
  });

  it('costs nobody a door when it is waived, or their cash is frozen', async () => {
    const { game, ada, cash, house } = await bootTown();
    await ada.run(BuyDoor);
    const endWaiver = game
      .service(EventBus)
      .subscribe(TaxingProperty, (event) => event.cancel('Exempt'));
    game.service(Payday).runFor(ada.characterId);
    endWaiver();
    game.service(Economy).setFrozen(cashAccount(ada.characterId), true);
    game.service(Payday).runFor(ada.characterId);
    expect([cash(ada), house().ownerId]).toEqual([1850, ada.characterId]);
  });
});

describe('locks and keys', () => {
  it('blocks the way through every linked door, across a restart', async () => {
    const { game, ada, bo } = await bootTown();
    expect(await ada.attempt(LockDoor)).toMatchObject(refusal('property.no-key'));
    await ada.run(BuyDoor);
    await ada.run(LockDoor);
    await game.restart();
    await bo.enter();
    expect(await bo.attempt('world.walk', { place: 'house' })).toMatchObject({ ok: false });
    await bo.run('world.steer', { x: 0, y: -1 });
    await game.advance(2000);
    expect(game.service(World).positionOf(bo.characterId).y).toBeGreaterThanOrEqual(5);
    await game.stop();
  });

  it('gives only the buyer access to a door that was shared and then sold', async () => {
    const { game, ada, bo } = await bootTown();
    const cy = await game.join('Cy');
    await ada.run(BuyDoor);
    await ada.run(ShareDoor, { to: bo.characterId });
    await ada.run(ShareDoor, { job: 'citizen' });
    await bo.run(LockDoor);
    await ada.run(SellDoor);
    await cy.run(BuyDoor);
    const access = [ada, bo, cy].map(({ characterId }) =>
      game.service(Properties).hasAccess(characterId, front.doorId),
    );
    expect(access).toEqual([false, false, true]);
  });

  it.each([{ job: 'guard' }, { group: 'watch' }])(
    'opens to %o only on duty, until it is taken back',
    async (whom) => {
      const { game, ada, bo, employ } = await bootTown();
      await ada.run(BuyDoor);
      await ada.run(ShareDoor, whom);
      employ(bo, 'guard');
      await bo.run(LockDoor);
      game.service(Jobs).setDuty(bo.characterId, null);
      expect(await bo.attempt(UnlockDoor)).toMatchObject(refusal('property.no-key'));
      employ(bo, 'guard');
      await ada.run(UnshareDoor, whom);
      expect(await bo.attempt(UnlockDoor)).toMatchObject(refusal('property.no-key'));
    },
  );

  it('lets only the owner share, with those who exist, up to a limit', async () => {
    const { ada, bo } = await bootTown({ settings: { property: { maxKeyholders: 1 } } });
    await ada.run(BuyDoor);
    expect(await ada.attempt(ShareDoor, { job: 'wizard' })).toMatchObject(
      refusal('property.unknown-keyholder'),
    );
    expect(await ada.attempt(ShareDoor, {})).toMatchObject(refusal('core.invalid-input'));
    await ada.run(ShareDoor, { to: bo.characterId });
    expect(await bo.attempt(ShareDoor, { job: 'guard' })).toMatchObject(
      refusal('property.not-owner'),
    );
    expect(await ada.attempt(ShareDoor, { job: 'guard' })).toMatchObject(
      refusal('property.too-many-keys'),
    );
  });

  it('shuts nobody inside a home', async () => {
    const { ada, bo, house, put } = await bootTown();
    await ada.run(BuyDoor);
    put(bo, 'hall');
    await ada.run(LockDoor);
    await bo.run(UnlockDoor);
    expect(house().isLocked).toBe(false);
  });

  it("keeps a job's door off the market, for that job and higher ranks of its group", async () => {
    const { game, ada, bo, employ, put } = await bootTown();
    const properties = game.service(Properties);
    put(ada, 'guardroom');
    expect(await ada.attempt(BuyDoor)).toMatchObject(refusal('property.not-for-sale'));
    employ(ada, 'guard');
    employ(bo, 'captain');
    const access = ['guardroom', 'vault'].map((id) =>
      [ada, bo].map(({ characterId }) => properties.hasAccess(characterId, id)),
    );
    expect(access).toEqual([
      [true, true],
      [false, true],
    ]);
  });

  it("stands a job's door open while the job is gone", async () => {
    const { game } = await bootTown();
    expect(game.service(World).isClosed('vault')).toBe(true);
    await game.reloadContent(contentWith({ jobs: { citizen: jobs.citizen } }));
    expect(game.service(Properties).require('vault')).toMatchObject({
      isLocked: false,
      isForSale: false,
    });
  });
});

describe('what a player sees', () => {
  it('shows the keyholders to the owner alone, and nothing of a far door', async () => {
    const { ada, bo, put } = await bootTown();
    await ada.run(BuyDoor);
    await ada.run(ShareDoor, { group: 'watch' });
    const own = await ada.view(DoorView, front);
    expect(own.keyholders).toEqual([{ kind: 'group', id: 'watch', name: 'The watch' }]);
    expect(own.candidates.map(({ name }) => name)).toEqual(['Bo', 'Captain', 'Citizen', 'Guard']);
    expect(await bo.view(DoorView, front)).toMatchObject({
      ownerName: 'Ada',
      keyholders: [],
      candidates: [],
    });
    put(ada, 'shed');
    put(bo, 'shed');
    expect(await ada.view(DoorView, front)).toMatchObject({ isLocked: null });
    await expect(bo.view(DoorView, front)).rejects.toMatchObject({ code: 'world.out-of-reach' });
  });

  it("says on a door what it costs, who owns it, or which job's it is", async () => {
    const { ada, bo } = await bootTown();
    await ada.run(BuyDoor);
    const { things } = await bo.view(ThingsView);
    expect(Object.fromEntries(things.map(({ id, caption }) => [id, caption]))).toMatchObject({
      'house-front': 'Owner: Ada',
      shed: 'For sale: $150',
      guardroom: 'Guard',
    });
  });

  it('offers what can be done at a door', async () => {
    const { ada } = await bootTown();
    const offered = async () =>
      (await ada.view(InteractionsView)).targets
        .find(({ type }) => type === 'door')
        ?.actions.map(({ label }) => label);
    expect(await offered()).toEqual(['Buy for $150 ($50 tax a payday)']);
    await ada.run(BuyDoor);
    expect(await offered()).toEqual(['Lock', 'Share or sell']);
  });
});
