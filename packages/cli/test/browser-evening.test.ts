import { expect } from 'vitest';
import { browserTest } from './browser.fixture.ts';
import { arrive, button, dialog, inReach, row, say, view } from './player.fixture.ts';
import { editSettings, eventually, newTown, serve } from './town.fixture.ts';

/** The starter town, with its long waits cut short, and too little cash for a room. */
async function openTown() {
  const folder = await newTown();
  editSettings(folder, 'startingCash: 2000', 'startingCash: 399');
  editSettings(
    folder,
    /^plugins:$/m,
    `world: { walkMetresPerSecond: 20, runMetresPerSecond: 25 }
plugins:
  combat: { reviveSeconds: 1 }
  officials:
    elections: { nominationSeconds: 1, votingSeconds: 15, minPlayedSeconds: 0 }`,
  );
  return serve(folder);
}

async function newPlayer(open, { url }, name) {
  const page = await arrive(await open(url, { viewport: { width: 960, height: 640 } }), name);
  const offered = (target, label) => button(inReach(page, target), label);
  const agree = (label) => button(page.getByRole('alertdialog'), label).click();
  const close = () => page.keyboard.press('Escape');
  async function walkTo(place) {
    await page.keyboard.press('m');
    await button(dialog(page, 'Map'), place).click();
    await inReach(page, place).waitFor();
  }
  return {
    page,
    id: (await view(page, 'characters.current')).id,
    offered,
    agree,
    close,
    walkTo,
    follow: (marker) => page.locator('.pin button').filter({ hasText: marker }).click(),
    sees: (text) => page.getByText(text).first().waitFor(),
    async takeJob(job) {
      await walkTo('Job Centre');
      await page.keyboard.press('j');
      await button(row(page, job), 'Take the job').click();
      await button(page, 'Quit').waitFor();
      await close();
    },
  };
}

browserTest('an evening: a courier, a hold-up, an arrest and an election', async (open) => {
  const server = await openTown();
  const cora = await newPlayer(open, server, 'Cora');

  // A courier earns a room.
  await cora.follow('Paid work');
  await cora.offered('Dispatcher', 'Ask for work').click();
  await button(row(cora.page, 'Express parts'), 'Take it').click();
  await cora.follow(/^(?!.*Paid work).*\d+ m/);
  await cora.offered('Customer', 'Hand over the parts').click();
  await cora.walkTo('Rooms to Let');
  await cora.offered('Rooms to Let', 'Rent a room for $400').click();
  await button(dialog(cora.page, 'Rooms'), 'Rent a room for $400').click();
  await button(dialog(cora.page, 'Rooms'), 'Go up to your room').click();
  await eventually(async () =>
    expect((await view(cora.page, 'world.position')).instance).toBe(`apartments.${cora.id}`),
  );
  await cora.close();
  await button(cora.page, 'Go down to the lobby').click();
  await cora.takeJob(/^Medic/);

  const [polly, rob] = [
    await newPlayer(open, server, 'Polly'),
    await newPlayer(open, server, 'Rob'),
  ];
  await polly.takeJob(/^Officer/);
  for (const [item, count] of [
    ['combat.pistol', 1],
    ['combat.bullet', 20],
  ])
    await server.admin.run('inventory.grant', { characterId: polly.id, item, count });

  // An armed player holds up a shop, and the police follow the marker.
  await rob.walkTo('Pawn Shop');
  await rob.offered('Pawn Shop', /^Browse Weapons/).click();
  await button(row(rob.page, 'Baseball bat'), /^Buy/).click();
  await rob.close();
  await button(rob.page, 'Draw Baseball bat').click();
  await rob.offered('Cashier', 'Hold up the shop').click();
  await rob.agree('Hold up the shop');
  await polly.sees(/Hold-up: Pawn Shop! Rob is armed/);
  await polly.follow('Hold-up');
  await inReach(polly.page, 'Rob').waitFor();

  // The robber is downed, and a medic gets him up.
  await button(polly.page, 'Draw Pistol').click();
  await polly.sees('Bullet × 20');
  await eventually(async () => {
    const [from, to] = await Promise.all(
      [polly, rob].map(({ page }) => view(page, 'world.position')),
    );
    const metres = Math.hypot(to.x - from.x, to.y - from.y) || 1;
    const ahead = (axis) => ((to[axis] - from[axis]) / metres) * 60;
    await polly.page.mouse.click(480 + ahead('x'), 320 + ahead('y'));
    expect((await view(rob.page, 'characters.current')).health).toBe(0);
  });
  await rob.sees('Polly brought you down.');
  await polly.offered('Rob', 'Restrain').click();
  await polly.agree('Restrain');
  await cora.follow('Patient: Rob');
  await cora.offered('Rob', 'Revive').click();
  await rob.sees(/Cora revived you/);

  // He tries to log out, stays in the world, and is fined and jailed.
  await rob.page.keyboard.press('o');
  await button(rob.page, 'Switch character').click();
  await rob.agree('Switch character');
  await rob.page.getByLabel('Character name').waitFor();
  await polly.offered('Rob', 'Issue a fine').click();
  await polly.page.getByLabel('Amount').fill('50');
  await polly.page.getByLabel('What it is for').fill('Armed robbery');
  await polly.page.keyboard.press('Enter');
  await polly.sees('You fined Rob $50.');
  await polly.close();
  await polly.offered('Rob', 'Send to jail').click();
  await polly.agree('Send to jail');
  await inReach(polly.page, 'Rob').waitFor({ state: 'detached' });
  await button(rob.page, /^Play/).click();
  await rob.sees('Free in');

  // The town elects a mayor.
  await say(cora.page, '/stand Rooms for all');
  await polly.sees('The ballot for mayor is open');
  await say(polly.page, '/election');
  await button(row(polly.page, 'Rooms for all'), 'Vote').click();
  await rob.sees('Cora is elected mayor.');
  expect(server.output()).not.toMatch(/error/i);
});
