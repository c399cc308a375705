import { expect } from 'vitest';
import { browserTest } from '../test/browser.fixture.ts';
import { arrive, button, view } from '../test/player.fixture.ts';
import { applejack, eventually, newTown } from '../test/town.fixture.ts';
import { joinByLuanti } from './client.fixture.ts';
import { isRunning, serveWithLuanti } from './server.fixture.ts';

const cash = (amount) => `$${amount.toLocaleString('en')}`;
const shows = (player, text) => eventually(() => expect(player.seen().hud).toContain(text));

browserTest(
  'a Luanti player shops, and trades with a browser, while both servers restart',
  async (open) => {
    const folder = await newTown();
    const server = await serveWithLuanti(folder, 'observer');
    const ada = await joinByLuanti(server, 'ada');

    await ada.press('Start a new account');
    await ada.enter('Ada');
    await shows(ada, '$2,000');

    // From the plaza along the road, and then along the grocery's front until its doorway.
    await ada.walkTo('y', 72.3, 76.5);
    await ada.hold(['a'], ({ x }) => expect(x).toBeLessThan(54));
    await ada.hold(['a', 'w'], ({ x }) => expect(x).toBeLessThan(49));
    await ada.walkTo('x', 40, 48);
    await ada.walkTo('y', 38.5, 48);
    await ada.walkTo('x', 49.5, 55.5);
    await ada.hold(['w'], ({ y }) => expect(y).toBeLessThan(38.5));
    await ada.hold(['w', 'd'], ({ y }) => expect(y).toBeLessThan(36));
    await shows(ada, 'Click: Browse Grocery');

    await ada.open(1);
    const price = await eventually(() => Number(/Buy for \$(\d+)/.exec(ada.seen().formspec)[1]));
    await ada.press(/^Buy for/);
    await shows(ada, cash(2000 - price));

    // The world dies with a second purchase on its way to it.
    const [world, luanti] = [server.worldPid(), server.luantiPid()];
    process.kill(world, 'SIGSTOP');
    try {
      await ada.press(/^Buy for/);
    } finally {
      process.kill(world, 'SIGKILL');
    }
    await shows(ada, cash(2000 - 2 * price));
    expect(server.worldPid()).not.toBe(world);
    expect(server.luantiPid()).toBe(luanti);
    await ada.press('×');

    const bo = await arrive(
      await open(server.url, { viewport: { width: 900, height: 560 } }),
      'Bo',
    );
    const characterId = (await view(bo, 'characters.current')).id;
    await server.admin.run('world.teleport', { characterId, place: 'grocery' });
    await eventually(() => expect(ada.seen().names).toContain('Bo'));

    const drawnAt = async () =>
      Number(
        /[\d.]+/.exec(await bo.locator('.tag.person', { hasText: 'Ada' }).getAttribute('style')),
      );
    const isDrawn = () =>
      eventually(async () => expect(await drawnAt()).toBeCloseTo(ada.seen().x, 0));
    await ada.hold(['d'], ({ x }) => expect(x).toBeGreaterThan(58));
    await isDrawn();
    await ada.walkTo('x', 53, 57);
    await ada.walkTo('y', 31, 34.5);
    await isDrawn();

    await ada.open(3);
    await ada.press(/trade/i);
    await button(bo, 'Accept').click();
    await ada.press('Offer one');
    await bo.getByRole('group', { name: 'Ada offers' }).getByText('Apple').waitFor();
    await bo.getByLabel('Cash').pressSequentially('25\n');
    await eventually(() => expect(ada.form().labels).toContain('$25'));
    await button(bo, 'Confirm').click();
    await eventually(() => expect(ada.form().labels).toContain('Confirmed'));
    // An offer that has just changed is held for a moment.
    await ada.untilItTakes(
      () => ada.press(/^Confirm$/),
      () => expect(ada.seen().formspec).toBeUndefined(),
    );
    await shows(ada, cash(2000 - 2 * price + 25));

    // The amount's field has the cursor as the window opens.
    await ada.open(3);
    await ada.press(/^Pay$/);
    await ada.enter('5');
    const left = cash(2000 - 2 * price + 20);
    await shows(ada, left);
    expect((await view(bo, 'economy.wallet')).cash).toBe(1980);
    const { stacks } = await view(bo, 'inventory.carried');
    expect(stacks.map(({ item, count }) => [item, count])).toEqual([['apple', 4]]);

    const stood = ada.seen();
    await ada.quit();
    process.kill(luanti, 'SIGKILL');
    await server.listened(2);
    await bo.locator('.tag.person', { hasText: 'Ada' }).waitFor({ state: 'detached' });
    const again = await joinByLuanti(server, 'ada');
    await shows(again, left);
    expect(again.seen().x).toBeCloseTo(stood.x, 0);
    await eventually(() => expect(again.seen().names).toContain('Bo'));
    await bo.locator('.tag.person', { hasText: 'Ada' }).waitFor();
    await bo.close();

    const last = server.luantiPid();
    expect(await server.kill('SIGTERM')).toBe(0);
    expect(isRunning(last)).toBe(false);
    expect(server.complaints()).toEqual([]);
    expect(await applejack('verify', folder)).toMatchObject({ status: 0 });
  },
);
