import { expect } from 'vitest';
import { browserTest } from './browser.fixture.ts';
import { eventually, newTown, serve } from './town.fixture.ts';

browserTest(
  'two players buy a car, hand over its key and eat, and a kill loses none of it',
  async (open) => {
    const folder = await newTown();
    const server = await serve(folder);
    const arrive = async (name) => {
      const page = await open(server.url);
      await page.getByLabel('Account name').fill(name);
      await page.getByLabel('Password').fill('long enough');
      await page.getByRole('button', { name: 'Sign up' }).click();
      await page.getByLabel('Character name').fill(name);
      await page.getByRole('button', { name: 'Create character' }).click();
      await page.getByRole('button', { name: 'Dealership' }).click();
      return page;
    };
    const row = (page, text) => page.getByRole('listitem').filter({ hasText: text });
    const hunger = async (page) =>
      Number(await page.getByRole('progressbar', { name: 'Hunger' }).getAttribute('value'));

    const ann = await arrive('Ann');
    const bob = await arrive('Bob');
    await row(ann, 'Hatchback').getByRole('button').click();
    await row(ann, /key/i).getByRole('button', { name: 'Give' }).click();
    await row(bob, /key/i).waitFor();
    await row(ann, 'Apple').getByRole('button', { name: 'Use' }).click();
    await eventually(async () => expect(await hunger(ann)).toBeGreaterThan(90));

    await server.kill();
    await serve(folder, { port: server.port });
    await Promise.all([ann.reload(), bob.reload()]);
    await row(bob, /key/i).waitFor();
    await ann.getByText('You own: Hatchback').waitFor();
    await row(ann, 'Apple × 2').waitFor();
    expect(await row(ann, /key/i).count()).toBe(0);
    expect(await hunger(ann)).toBeGreaterThan(85);
  },
);
