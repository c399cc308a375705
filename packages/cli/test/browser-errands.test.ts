import { expect } from 'vitest';
import { browserTest } from './browser.fixture.ts';
import { arrive, button, dialog, inReach, row, view } from './player.fixture.ts';
import { eventually, newTown, serve } from './town.fixture.ts';

browserTest(
  'a newcomer on a phone follows the markers through an errand, and sets a waypoint',
  async (open) => {
    const server = await serve(await newTown());
    const phone = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };
    const page = await arrive(await open(server.url, phone), 'Ann');
    const pin = page.locator('.pin button');
    const { cash } = await view(page, 'economy.wallet');

    await pin.filter({ hasText: 'Paid work' }).waitFor({ state: 'attached' });
    await page.locator('.tag.npc', { hasText: 'Dispatcher' }).waitFor();
    await pin.filter({ hasText: 'Paid work' }).tap();
    await button(inReach(page, 'Dispatcher'), 'Ask for work').tap();
    await row(page, 'Express parts').waitFor();
    await button(row(page, 'Express parts'), 'Take it').tap();
    await pin.filter({ hasNotText: 'Paid work' }).filter({ hasText: /\d+ m/ }).waitFor();
    await pin.tap();
    await inReach(page, 'Customer').waitFor();
    await button(inReach(page, 'Customer'), 'Hand over the parts').tap();
    await eventually(async () =>
      expect((await view(page, 'economy.wallet')).cash).toBeGreaterThan(cash),
    );
    await pin.waitFor({ state: 'detached' });

    await button(page, 'Map').tap();
    await page.getByLabel('Set a waypoint').check();
    await button(dialog(page, 'Map'), 'Bank').tap();
    await dialog(page, 'Map').locator('.plan .flag[title="Bank"]').waitFor();
    await button(page, 'Clear the waypoint').tap();
    await pin.waitFor({ state: 'detached' });
  },
);
