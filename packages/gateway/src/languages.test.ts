import { Client } from '@applejack/client';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { serve } from './gateway.fixture.ts';

const saying = (text) => ({ 'core.unknown-view': text, 'gateway.unauthenticated': text });
const ENGLISH = /^(There is no view|Log in first)/;

test('a caller gets the most wanted language that the town has', async () => {
  const locales = { es: saying('es'), 'es-AR': saying('es-AR'), 'pt-BR': saying('pt-BR') };
  const { request } = await serve({ locales });
  for (const [header, expected] of [
    ['ca,es;q=0.9', /^es$/],
    ['en;q=0.5, es', /^es$/],
    ['ca, es;q=0', ENGLISH],
    ['es-MX,en;q=0.9', /^es$/],
    ['ES-ar', /^es-AR$/],
    ['pt-PT,es;q=0.5', /^pt-BR$/],
    ['en-GB,es;q=0.9,en;q=0.8', ENGLISH],
    ['ca', ENGLISH],
    ['*', ENGLISH],
    [';;,q=,-, es', /^es$/],
  ]) {
    const headers = { 'accept-language': header };
    for (const token of [undefined, 'wrong']) {
      const { message } = await request('GET', '/api/views/no.such', { token, headers });
      expect(message, header).toMatch(expected);
    }
  }
});

test("a caller who wants none of the town's languages gets its default", async () => {
  const town = await serve({ locales: { es: saying('es') }, settings: { core: { locale: 'es' } } });
  const headers = { 'accept-language': 'ca,fr;q=0.5' };
  expect((await town.request('GET', '/api/views/no.such', { headers })).message).toBe('es');
});

test('an open socket follows the translations as they reload, by its header or its hello', async () => {
  const { game, join, url } = await serve();
  const [ada, bo] = [await join('Ada'), await join('Bo')];
  const headers = { authorization: `Bearer ${ada.token}`, 'accept-language': 'ca,es;q=0.9' };
  const socket = new WebSocket(`${url.replace('http', 'ws')}/api/socket`, { headers });
  onTestFinished(() => socket.terminate());
  let watched;
  socket.on('open', () => socket.send('{"type":"watch","id":1,"name":"no.such"}'));
  socket.on('message', (data, isBinary) => {
    const { answer, patch } = isBinary ? {} : JSON.parse(String(data));
    watched = answer?.message ?? patch?.[0].value ?? watched;
  });
  const connection = await new Client({ url, token: bo.token, locale: 'ca,es' }).connect();
  onTestFinished(() => connection.close());
  await expect.poll(() => watched).toMatch(ENGLISH);

  for (const locales of [['es'], ['ca', 'es'], ['es']]) {
    await game.kernel.updateContent({
      catalogues: locales.map((locale) => ({
        locale,
        document: { file: locale, value: saying(locale) },
      })),
    });
    await game.advance(100);
    await expect.poll(() => watched).toBe(locales[0]);
    await expect(connection.read('no.such')).rejects.toMatchObject({ message: locales[0] });
  }
});
