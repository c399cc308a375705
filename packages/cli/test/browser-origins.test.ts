import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished } from 'vitest';
import { browserTest } from './browser.fixture.ts';
import { newTown, serve } from './town.fixture.ts';

async function otherSite() {
  const site = createServer((_request, response) => response.end('Another site'));
  await once(site.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => site.close());
  return `http://127.0.0.1:${site.address().port}`;
}

/** Runs in the page. */
async function play(url) {
  const call = (method, path, headers, body) =>
    fetch(`${url}/api/${path}`, {
      method,
      headers: { 'content-type': 'application/json', ...headers },
      body: JSON.stringify(body),
    });
  const signedUp = await call('POST', 'accounts', {}, { name: 'Ann', password: 'long enough' });
  const authorization = `Bearer ${(await signedUp.json()).value.token}`;
  const create = (key) =>
    call(
      'POST',
      'commands/characters.create',
      { authorization, 'idempotency-key': key },
      { name: 'Ann' },
    );
  const [first, again] = [await create('a'), await create('a')];
  const tooFast = await create('b');
  return {
    isRepeated: first.ok && (await first.text()) === (await again.text()),
    tooFast: [tooFast.status, tooFast.headers.get('retry-after')],
    logOut: (await call('DELETE', 'sessions', { authorization })).status,
  };
}

browserTest('a page of an allowed origin logs in and plays, and no other can', async (open) => {
  const [allowed, other] = [await otherSite(), await otherSite()];
  const settings = `
server: { allowedOrigins: ['${allowed}'] }
core: { commandBurst: 1, commandsPerSecond: 0.001 }`;
  const { url } = await serve(await newTown({ 'applejack.yaml': settings }));
  // The town's own page speaks the first of the browser's languages that it has.
  const home = await open(url);
  await home.addInitScript(() =>
    Object.defineProperty(navigator, 'languages', { value: ['ca', 'es-MX', 'en'] }),
  );
  await home.reload();
  await home.getByLabel('Contraseña').waitFor();

  // Unlike a page from `open`, this one may call another origin.
  const page = await home.context().browser().newPage();
  await page.goto(other);
  await expect(page.evaluate(play, url)).rejects.toThrow('Failed to fetch');
  await page.goto(allowed);
  expect(await page.evaluate(play, url)).toEqual({
    isRepeated: true,
    tooFast: [429, '1'],
    logOut: 200,
  });
});
