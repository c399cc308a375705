import { expect } from 'vitest';
import { browserTest } from './browser.fixture.ts';
import { arrive, button, dialog, inReach, row, view } from './player.fixture.ts';
import { eventually, newTown, serve } from './town.fixture.ts';

browserTest(
  'a newcomer is led to a job, a meal and a car, hands over its key, and a kill loses none of it',
  async (open) => {
    const folder = await newTown();
    const server = await serve(folder);
    const hunger = async (page) =>
      Number(await page.getByRole('progressbar', { name: 'Hunger' }).getAttribute('value'));
    const ann = await arrive(await open(server.url), 'Ann');
    const bob = await arrive(await open(server.url), 'Bob');

    await bob.keyboard.press('m');
    await button(dialog(bob, 'Map'), 'Dealership').click();

    const guide = ann.getByRole('region', { name: 'Getting started' });
    await button(guide, 'Go to Job Centre').click();
    await button(guide, 'See the jobs').click();
    await button(row(ann, 'Cook meals'), 'Take the job').click();
    await button(ann, 'Quit').waitFor();
    await ann.keyboard.press('Escape');
    await button(guide, 'Eat: Apple').click();
    await eventually(async () => expect(await hunger(ann)).toBeGreaterThan(90));
    await button(guide, 'Go to Dealership').click();
    await button(guide, 'See the cars').click();
    await button(row(ann, 'Hatchback'), 'Buy for $1,500').click();
    await button(guide, 'Go to Town Plaza').waitFor();

    await inReach(ann, 'Bob').waitFor();
    await ann.keyboard.press('i');
    await button(dialog(ann, 'Inventory'), /^Vehicle key/).click();
    await button(ann, 'Give to Bob').click();
    await bob.keyboard.press('i');
    await button(bob, /^Vehicle key/).waitFor();

    await server.kill();
    await serve(folder, { port: server.port });
    for (const page of [ann, bob]) {
      await page.reload();
      await button(page, 'Inventory').click();
    }
    await button(bob, /^Vehicle key/).waitFor();
    await button(ann, 'Apple × 2').waitFor();
    expect(await button(ann, /^Vehicle key/).count()).toBe(0);
    await ann.keyboard.press('v');
    await row(dialog(ann, 'Vehicles'), 'Hatchback').getByText('You have no key').waitFor();
    expect((await view(ann, 'jobs.mine')).duty).toBe('chef');
    expect(await hunger(ann)).toBeGreaterThan(85);
  },
);
