import { expect } from 'vitest';
import { browserTest } from './browser.fixture.ts';
import { PASSWORD, arrive, button, row, say, view } from './player.fixture.ts';
import { editSettings, eventually, newTown, serve } from './town.fixture.ts';

const CROWNS = '{amount, plural, one {# crown} other {# crowns}}';

for (const { decimals, typed, amount, shown, car } of [
  { decimals: 0, typed: '1', amount: 1, shown: '1 crown', car: '1,500 crowns' },
  { decimals: 2, typed: '1.15', amount: 115, shown: '1.15 crowns', car: '15.00 crowns' },
]) {
  browserTest(`the game and the console follow crowns with ${decimals} decimals`, async (open) => {
    const folder = await newTown();
    editSettings(
      folder,
      /# currency: .*/,
      `currency: { format: '${CROWNS}', decimals: ${decimals} }`,
    );
    const server = await serve(folder);
    const page = await open(server.url);
    await arrive(page, 'Ann');
    const { id: characterId } = await view(page, 'characters.current');
    const expectCash = (cash) =>
      eventually(async () => expect(await view(page, 'economy.wallet')).toEqual({ cash }));
    const expectNoDollars = async (on) => {
      expect(await on.locator('body').innerText()).not.toMatch(/\$|dollar/i);
    };
    async function visit(place, action) {
      await server.admin.run('world.teleport', { characterId, place });
      await button(page.getByRole('region', { name: 'In reach' }), action).click();
    }

    await visit('bank', 'Use the bank');
    await page.getByLabel('Amount').first().fill(typed);
    await button(page, 'Deposit').click();
    await row(page.getByRole('group', { name: 'Statement' }), `+${shown}`).waitFor();
    await expectCash(2000 - amount);
    await expectNoDollars(page);
    await page.keyboard.press('Escape');
    await say(page, `/withdraw ${typed}`);
    await expectCash(2000);

    await visit('dealership', 'Buy or sell a vehicle');
    await button(row(page, 'Hatchback'), `Buy for ${car}`).waitFor();
    await expectNoDollars(page);

    const { accountId } = await view(page, 'accounts.me');
    await server.admin.run('accounts.grant-role', { accountId, role: 'admin' });
    const staff = await open(new URL('admin', server.url).href);
    await staff.getByLabel('Account name').fill('Ann');
    await staff.getByLabel('Password').fill(PASSWORD);
    await staff.keyboard.press('Enter');
    await staff.getByRole('link', { name: 'Players', exact: true }).click();
    await staff.getByRole('link', { name: /Ann/ }).first().click();
    const money = staff.getByRole('region', { name: 'Money', exact: true });
    await button(money, 'Grant').click();
    await money.getByRole('dialog').getByLabel('Amount').fill(typed);
    await staff.keyboard.press('Enter');
    await expectCash(2000 + amount);
    await expectNoDollars(staff);
    await staff.getByRole('link', { name: 'Journal', exact: true }).first().click();
    await staff.getByText(shown).first().waitFor();
    await expectNoDollars(staff);
  });
}
