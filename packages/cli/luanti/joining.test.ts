import { expect, test } from 'vitest';
import { eventually, newTown } from '../test/town.fixture.ts';
import { joinByLuanti } from './client.fixture.ts';
import { serveWithLuanti } from './server.fixture.ts';

test('a newcomer is asked for an invitation, and a link code lets one play a browser account', async () => {
  const server = await serveWithLuanti(await newTown(), 'observer');
  const { client } = await server.join('Bo');
  await server.admin.run('accounts.set-sign-up', { mode: 'invitation' });
  const player = await joinByLuanti(server, 'bo');
  const says = (text) => eventually(() => expect(player.form().labels.join(' ')).toContain(text));

  await player.press('Start a new account');
  await player.enter('a guess');
  await says('That invitation is wrong');
  await player.press('Cancel');
  await says('Are you new here?');
  await player.press(/^$/);
  await player.enter((await client.createLinkCode()).code);
  await eventually(() => expect(player.seen().hud).toContain('Bo\n$2,000'));
  expect(server.complaints()).toEqual([]);
});
