import { Client } from '@applejack/client';
import { ADMIN_TOKEN, serve } from '../gateway.fixture.ts';

export const joinOf = (player, more = {}) => ({
  type: 'join',
  player,
  identities: [{ provider: 'game', subject: player }],
  name: player,
  ...more,
});

let keyCount = 0;
export const commandOf = (player, name, input) => ({
  type: 'command',
  key: `key-${keyCount++}`,
  player,
  name,
  input,
});

export const ofType = ({ events }, type) => events.filter((event) => event.type === type);

/** A town, and an engine that speaks the exchange by hand. */
export async function serveEngine(options, limits) {
  const town = await serve(options, limits);
  const admin = new Client({ url: town.url, token: ADMIN_TOKEN });
  const permissions = ['accounts.run-engine', 'characters.damage', 'core.together'];
  const { key, keyId } = await admin.createApiKey({ name: 'Engine', permissions, commands: ['*'] });
  let cursor;

  /** Its answer is as if lost, since the cursor stays. */
  const post = (body) =>
    town.request('POST', '/api/engine/sync', {
      token: key,
      body: JSON.stringify({ cursor, ...body }),
    });

  /** On a busy machine an event may miss its exchange, so this waits for one for each entry. */
  async function sync(body = {}) {
    const events = [];
    let refused;
    const isAnswered = (entry, index) =>
      ['leave', 'unwatch'].includes(entry?.type) ||
      refused.some((each) => each.list === 'send' && each.index === index) ||
      events.some((event) =>
        entry.type === 'join'
          ? ['welcome', 'goodbye'].includes(event.type) && event.player === entry.player
          : event.key === entry.key && event.id === entry.id && event.player === entry.player,
      );
    for (let next = body; ; next = {}) {
      const answer = await post(next);
      if (!answer.ok) throw Object.assign(new Error(answer.message), answer);
      cursor = answer.value.cursor;
      events.push(...answer.value.events);
      refused ??= answer.value.refused;
      if (!Array.isArray(body.send) || body.send.every(isAnswered)) return { events, refused };
    }
  }

  async function run(player, name, input) {
    return ofType(await sync({ send: [commandOf(player, name, input)] }), 'result')[0].answer;
  }

  async function enter(player, more) {
    const [{ accountId }] = ofType(await sync({ send: [joinOf(player, more)] }), 'welcome');
    const { value } = await run(player, 'characters.create', { name: player });
    await run(player, 'characters.select', value);
    return { accountId, ...value };
  }

  const forgetCursor = () => (cursor = undefined);
  return { ...town, admin, key, keyId, post, sync, run, enter, forgetCursor };
}
