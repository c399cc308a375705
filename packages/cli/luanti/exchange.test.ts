import { expect, test } from 'vitest';
import { eventually, newTown } from '../test/town.fixture.ts';
import { serveWithLuanti } from './server.fixture.ts';

test('a command keeps its key through a lost answer and a restart, and goes once it has a result', async () => {
  const { bench } = await serveWithLuanti(await newTown(), 'bench');
  async function nextRequest() {
    await bench(['wait', 2]);
    return eventually(async () => {
      const request = JSON.parse((await bench(['request']))[0].requests[0]);
      expect(request).not.toBeNull();
      return request;
    });
  }
  const respond = (body) => bench(['respond', JSON.stringify(body)]);
  const answer = (cursor, ...events) =>
    respond({ ok: true, value: { cursor, events, refused: [] } });

  await bench(['join', { player: '1', linkCode: 'once' }], ['watch', 'a.view'], ['run', 'a.buy']);
  const first = await nextRequest();
  const [, watch, command] = first.send;
  expect(first.send.map(({ type }) => type)).toEqual(['join', 'watch', 'command']);
  await bench(['respond']);
  expect(await nextRequest()).toEqual(first);

  await answer('c1', { type: 'welcome', player: '1' });
  expect(await nextRequest()).toEqual({ looks: true, cursor: 'c1' });
  const restart = () => respond({ ok: false, code: 'gateway.unknown-cursor', message: 'Gone' });
  await restart();
  const join = { type: 'join', player: '1' };
  expect(await nextRequest()).toEqual({ looks: true, send: [join, watch, command] });

  const [{ results }] = await answer('c2', {
    type: 'result',
    key: command.key,
    answer: { ok: true },
  });
  expect(results).toEqual([{ ok: true }]);
  await nextRequest();
  await restart();
  expect(await nextRequest()).toEqual({ looks: true, send: [join, watch] });
});
