import { ConditionSources } from '@applejack/characters';
import { Registries, Toast, phrase } from '@applejack/core';
import { Economy, MINT, bankAccount, cashAccount } from '@applejack/economy';
import { jobAccount } from '@applejack/jobs';
import { bootGame, type Player } from '@applejack/testing';
import { World } from '@applejack/world';
import { describe, expect, it, onTestFinished } from 'vitest';
import {
  DeclineInvoice,
  Fine,
  InvoiceEnded,
  PayBill,
  SendInvoice,
  SendJobInvoice,
  WaiveFine,
} from './contract.ts';
import Billing from './index.ts';

const plugin = { plugin: Billing, folder: new URL('..', import.meta.url) };
const jobs = {
  citizen: { name: 'Citizen', salary: 100 },
  chef: {
    name: 'Chef',
    salary: 0,
    grades: [{ id: 'cook', name: 'Cook', accountRole: 'contributor' }],
  },
  warden: { name: 'Warden', salary: 0 },
  judge: { name: 'Judge', salary: 0 },
};

/** Bo has $100 in cash and $200 in the bank. Wes is a warden, Jo a judge and Cy a chef. */
async function town(billing = {}) {
  const game = await bootGame({
    plugins: [plugin],
    content: {
      'town.yaml': {
        jobs,
        'world.maps': { town: { walls: ['.'.repeat(40)], spawns: [{ x: 0.5, y: 0.5 }] } },
      },
    },
    settings: {
      economy: { startingCash: 100 },
      plugins: { billing: { finingJobs: ['warden'], waivingJobs: ['judge'], ...billing } },
    },
  });
  onTestFinished(() => game.stop());
  async function join(name: string, job: string) {
    const player = await game.join(name);
    await game.admin.run('jobs.assign', { characterId: player.characterId, job });
    return player;
  }
  const [bo, wes, jo, cy] = [
    await game.join('Bo'),
    await join('Wes', 'warden'),
    await join('Jo', 'judge'),
    await join('Cy', 'chef'),
  ];
  const economy = () => game.service(Economy);
  economy().transfer(MINT, bankAccount(bo.characterId), 200, 'savings');
  const moneyOf = ({ characterId }: Player) =>
    [cashAccount, bankAccount].map((account) => economy().balanceOf(account(characterId)));
  const onBo = (amount: number) => ({
    characterId: bo.characterId,
    amount,
    reason: '<b>{Pie}</b>',
  });
  const sendAway = () => game.service(World).teleport(bo.characterId, { x: 30.5, y: 0.5 });
  return { game, bo, wes, jo, cy, economy, moneyOf, onBo, sendAway };
}

const codeOf = async (player: Player, ...call: Parameters<Player['attempt']>) =>
  (await player.attempt(...call)).code;

describe('an invoice', () => {
  it('is sent from a form, and paid once from cash and then the bank', async () => {
    const { game, bo, wes, cy, moneyOf, onBo } = await town();
    const { characterId, ...values } = onBo(150);
    await (
      await cy.panel('billing.new-invoice', { characterId })
    ).press('Send an invoice', { values });
    await game.restart();
    for (const each of [bo, wes]) await each.enter();
    const waiting = await bo.panel('billing.waiting');
    expect(waiting.text).toContain('Cy asks you for $150\n<b>{Pie}</b>');
    const bill = waiting.action('Pay')?.input;
    expect(await codeOf(wes, PayBill, bill)).toBe('billing.no-bill');
    await bo.run(PayBill, bill);
    expect(await codeOf(bo, PayBill, bill)).toBe('billing.no-bill');
    expect([moneyOf(bo), moneyOf(cy)]).toEqual([
      [0, 150],
      [250, 0],
    ]);
  });

  it("pays a job's account when sent on its behalf", async () => {
    const { bo, wes, cy, economy, moneyOf, onBo } = await town();
    expect(await codeOf(wes, SendJobInvoice, onBo(50))).toBe('billing.no-job-account');
    await bo.run(PayBill, await cy.run(SendJobInvoice, onBo(50)));
    expect([economy().balanceOf(jobAccount('chef')), moneyOf(cy)[0]]).toEqual([50, 100]);
  });

  it('takes nothing from one who cannot pay it whole, declines it or lets it lapse', async () => {
    const { game, bo, wes, cy, moneyOf, onBo } = await town();
    const [large, small] = [
      await cy.run(SendInvoice, onBo(301)),
      await wes.run(SendInvoice, onBo(1)),
    ];
    expect(await codeOf(bo, PayBill, large)).toBe('billing.cannot-afford');
    expect(await codeOf(wes, DeclineInvoice, large)).toBe('billing.no-bill');
    await bo.run(DeclineInvoice, large);
    await game.advance(120_000);
    expect(await codeOf(bo, PayBill, small)).toBe('billing.no-bill');
    expect(game.facts(InvoiceEnded).map(({ cause }) => cause)).toEqual(['declined', 'lapsed']);
    expect(moneyOf(bo)).toEqual([100, 200]);
  });

  it('cannot be used to pester, or from afar', async () => {
    const { game, bo, wes, jo, cy, onBo, sendAway } = await town({ maxInvoices: 1 });
    expect(await codeOf(bo, SendInvoice, onBo(1))).toBe('billing.not-yourself');
    expect(await codeOf(cy, SendInvoice, onBo(50_001))).toBe('billing.too-much');
    await cy.run(DeclineInvoice, await cy.run(SendInvoice, onBo(1)));
    expect(await codeOf(cy, SendJobInvoice, onBo(1))).toBe('billing.too-soon');
    await wes.run(SendInvoice, onBo(1));
    expect(await codeOf(jo, SendInvoice, onBo(1))).toBe('billing.too-many-invoices');
    await game.advance(120_000);
    sendAway();
    expect(await codeOf(cy, SendInvoice, onBo(1))).toMatch(/^world\./);
  });

  it('goes with its sender', async () => {
    const { bo, cy, onBo } = await town();
    const bill = await cy.run(SendInvoice, onBo(1));
    await cy.run('characters.delete', { characterId: cy.characterId });
    expect(await codeOf(bo, PayBill, bill)).toBe('billing.no-bill');
  });
});

describe('a fine', () => {
  it('is taken from cash, the bank and later paydays, and none of it reaches the officer', async () => {
    const { game, bo, wes, moneyOf, onBo } = await town();
    const { billId, owed } = await wes.run(Fine, onBo(450));
    expect([owed, moneyOf(bo), moneyOf(wes)]).toEqual([150, [0, 0], [100, 0]]);
    expect(bo.notices(Toast).at(-1)?.text).toBe('Wes fined you $450: <b>{Pie}</b>');
    expect(await codeOf(bo, DeclineInvoice, { billId })).toBe('billing.no-bill');
    await game.advance(301_000);
    expect((await bo.panel('billing.owed')).text).toContain('Fines owed: $50');
    expect(await bo.attempt('characters.delete', { characterId: bo.characterId })).toMatchObject({
      message: 'A character who owes a fine cannot be deleted.',
    });
    await game.advance(300_000);
    expect(moneyOf(bo)).toEqual([50, 0]);
    await bo.run('characters.delete', { characterId: bo.characterId });
  });

  it('stays owed while the money is frozen, and can then be paid', async () => {
    const { bo, wes, economy, moneyOf, onBo } = await town();
    economy().setFrozen(bankAccount(bo.characterId), true);
    const { billId } = await wes.run(Fine, onBo(150));
    expect(await codeOf(bo, PayBill, { billId })).toBe('billing.cannot-afford');
    economy().setFrozen(bankAccount(bo.characterId), false);
    await (await bo.panel('billing.bills')).press('Pay');
    expect(moneyOf(bo)).toEqual([0, 150]);
  });

  it('needs the job, and reach unless the payer is in jail', async () => {
    const { game, wes, cy, onBo, sendAway } = await town();
    expect(await codeOf(cy, Fine, onBo(1))).toBe('billing.may-not-fine');
    sendAway();
    expect(await codeOf(wes, Fine, onBo(1))).toMatch(/^world\./);
    const appliesTo = (id: string) => id === onBo(1).characterId;
    game
      .service(Registries)
      .open(ConditionSources)
      .add({ name: 'jailed', message: phrase('test.jailed', 'No'), appliesTo });
    await wes.run(Fine, onBo(1));
    await wes.run('jobs.end-duty');
    expect(await codeOf(wes, Fine, onBo(1))).toBe('billing.may-not-fine');
  });

  it('has limits for each fine, each payer and each officer, which pass with time', async () => {
    const { game, wes, cy, onBo } = await town({ maxRecentFinesIssued: 3 });
    const onCy = { characterId: cy.characterId, amount: 1 };
    expect(await codeOf(wes, Fine, onBo(1001))).toBe('billing.too-much');
    for (const input of [onBo(1000), onBo(1000), onCy]) await wes.run(Fine, input);
    expect(await codeOf(wes, Fine, onBo(1))).toBe('billing.fined-enough');
    expect(await codeOf(wes, Fine, onCy)).toBe('billing.too-many-fines');
    await game.advance(3_600_000);
    await wes.run(Fine, onBo(1));
  });

  it('is waived once, with a refund of what was taken, by a judge or staff but never by its payer', async () => {
    const { game, bo, wes, jo, moneyOf, onBo } = await town();
    const ofJo = { characterId: jo.characterId };
    await wes.run(Fine, onBo(450));
    expect(await codeOf(wes, WaiveFine, { characterId: bo.characterId })).toBe(
      'billing.may-not-waive',
    );
    expect((await wes.panel('billing.bills')).text).not.toContain('Bo');
    await (await jo.panel('billing.bills')).press('Waive');
    expect(await codeOf(jo, WaiveFine, { characterId: bo.characterId })).toBe('billing.no-fine');
    expect(moneyOf(bo)).toEqual([0, 300]);
    await wes.run(Fine, { ...ofJo, amount: 10 });
    expect(await codeOf(jo, WaiveFine, ofJo)).toBe('billing.not-yourself');
    await game.admin.run(WaiveFine, ofJo);
    expect(moneyOf(jo)).toEqual([90, 10]);
  });
});

it("a block hides a player's invoices, and not their fines", async () => {
  const { bo, wes } = await town();
  const demand = { characterId: bo.characterId, amount: 5, reason: 'Insult' };
  await bo.run('characters.block', { characterId: wes.characterId });
  const bill = await wes.run(SendInvoice, demand);
  expect(JSON.stringify(await bo.view('core.panels'))).not.toContain('Insult');
  expect(await bo.attempt(PayBill, bill)).toMatchObject({ code: 'billing.no-bill' });
  await wes.run(Fine, { ...demand, reason: 'Litter' });
  expect(bo.notices(Toast).at(-1)?.text).toBe('Wes fined you $5: Litter');
});
