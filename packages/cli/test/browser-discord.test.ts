import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { browserTest } from './browser.fixture.ts';
import { PASSWORD, button, view } from './player.fixture.ts';
import { eventually, newTown, pluginSource, serve } from './town.fixture.ts';

const CLIENT = { clientId: '1234', clientSecret: 'the-client-secret' };

/** Just enough of Discord to click through. The plugin's own tests have the mock that checks each request. */
async function stubDiscord() {
  const discord = { user: undefined, messages: [], secrets: ['the-code', 'the-access-token'] };
  const [code, access_token] = discord.secrets;
  const server = createServer(async (request, response) => {
    const { pathname, searchParams: query } = new URL(request.url, discord.url);
    if (pathname === '/oauth2/authorize') {
      const back = `${query.get('redirect_uri')}?state=${query.get('state')}`;
      response.setHeader('content-type', 'text/html');
      return response.end(`<link rel="icon" href="data:,">
        <a href="${back}&code=${code}">Authorize</a> <a href="${back}&error=access_denied">Cancel</a>`);
    }
    if (pathname.startsWith('/api/webhooks/'))
      discord.messages.push(JSON.parse(await text(request)));
    response.end(JSON.stringify(pathname.endsWith('/users/@me') ? discord.user : { access_token }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  discord.url = `http://127.0.0.1:${server.address().port}`;
  return discord;
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

const townWith = (discord, accounts, files) =>
  newTown({
    'applejack.yaml': JSON.stringify({
      server: { bundledPlugins: ['discord'] },
      accounts,
      plugins: { discord },
    }),
    ...files,
  });

browserTest('an owner and a guest come in by Discord, and a player links it', async (open) => {
  const port = await freePort();
  const townUrl = `http://127.0.0.1:${port}`;
  const discord = await stubDiscord();
  // By this name it is another site, so the browser treats the cookie as it would with Discord.
  const discordUrl = discord.url.replace('127.0.0.1', 'localhost');
  const login = { ...CLIENT, townUrl, discordUrl };
  const server = await serve(await townWith({ login }, { signUp: 'invitation' }), { port });
  const invite = () => server.admin.createInvitation();

  const requested = [];
  async function openTown(url) {
    const page = await open(url);
    // The usual check allows one origin. The end of this test allows exactly two.
    page.removeAllListeners('request');
    page.on('request', (request) => requested.push(new URL(request.url())));
    return page;
  }
  async function viaDiscord(page, user, answer = 'Authorize', label = 'Log in with Discord') {
    discord.user = user;
    await button(page, label).click();
    await page.getByRole('link', { name: answer }).click();
  }
  async function accountOf(page) {
    await page.getByLabel('Character name').waitFor();
    return view(page, 'accounts.me');
  }
  const alerted = (page, text) => page.getByRole('alert').getByText(text).waitFor();

  const [ownerLink, ownerCode] = await eventually(() => [
    .../http\S+#owner=([\w-]+)/.exec(server.output()),
  ]);
  const owner = await openTown(ownerLink);
  await viaDiscord(owner, { id: '1', username: 'olive' });
  await owner.getByText('You are the owner of this town.').waitFor();
  expect(await accountOf(owner)).toMatchObject({
    name: 'olive',
    roles: expect.arrayContaining(['owner']),
  });

  const gus = { id: '2', username: 'gus' };
  const stranger = await openTown(townUrl);
  await viaDiscord(stranger, gus);
  await alerted(stranger, 'You need an invitation to sign up.');

  const { link, code } = await invite();
  const guest = await openTown(townUrl + link.slice(link.indexOf('/#')));
  await viaDiscord(guest, gus, 'Cancel');
  await alerted(guest, 'You cancelled the login at Discord.');
  await viaDiscord(guest, gus);
  expect(await accountOf(guest)).toMatchObject({ name: 'gus' });
  expect(guest.url()).toBe(`${townUrl}/`);

  await fetch(`${townUrl}/api/accounts`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ name: 'Ann', password: PASSWORD, invitation: (await invite()).code }),
  });
  const nelly = { id: '3', username: 'nelly' };
  await stranger.getByLabel('Account name').fill('Ann');
  await stranger.getByLabel('Password').fill(PASSWORD);
  await viaDiscord(stranger, nelly, 'Authorize', 'Link Discord to my account');
  expect(await accountOf(stranger)).toMatchObject({ name: 'Ann' });
  const ann = await openTown(townUrl);
  await viaDiscord(ann, nelly);
  expect(await accountOf(ann)).toMatchObject({ name: 'Ann' });

  expect(new Set(requested.map(({ origin }) => origin))).toEqual(new Set([townUrl, discordUrl]));
  const queries = requested.map(({ search }) => search).join();
  for (const secret of [code, ownerCode, CLIENT.clientSecret])
    expect(queries).not.toContain(secret);
  for (const secret of [CLIENT.clientSecret, ...discord.secrets])
    expect(server.output()).not.toContain(secret);
});

test('a town posts reports without their text, announcements and arrests', async () => {
  const discord = await stubDiscord();
  const court = pluginSource(
    'court',
    `dependsOn = [LawModule]; initialize(services) { services.getRequiredService(core.Commands).handle(
      core.defineCommand({ name: 'court.jail', description: 'Jail', input: z.object({ id: z.string() }) }),
      ({ actor, input }) => services.getRequiredService(Law).jail(input.id, { seconds: 90, by: actor.characterId })); }`,
    { top: "import { Law, LawModule } from '@applejack/law';" },
  );
  const logs = { webhook: `${discord.url}/api/webhooks/1/token`, batchSeconds: 1 };
  const server = await serve(await townWith({ logs }, {}, { 'plugins/court.ts': court }));
  const [ann, bo] = [await server.join('Ann'), await server.join('Bo')];
  await Promise.all([ann.connect(), bo.connect()]);
  await ann.client.run('staff.report', { text: 'For staff only' });
  await server.admin.run('staff.close-report', { report: 1 });
  await server.admin.run('staff.announce', { text: 'Fair at noon' });
  await ann.client.run('court.jail', { id: bo.characterId });

  await eventually(() =>
    expect(
      discord.messages.flatMap(({ content }) => content.replace(/<t:\d+:T> /g, '').split('\n')),
    ).toEqual([
      'Ann filed report 1.',
      'The admin token closed report 1.',
      'The admin token announced\\: Fair at noon',
      'Ann jailed Bo for 90 seconds.',
    ]),
  );
});
