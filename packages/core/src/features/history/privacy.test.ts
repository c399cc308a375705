import { bootGame } from '@applejack/testing';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { MemoryStorage } from '../../host.ts';
import {
  Commands,
  EventBus,
  History,
  JournalQuery,
  PermissionGrants,
  PrivateFacts,
  PrivateFactsRead,
  Registries,
  Store,
  defineCommand,
  defineEvent,
  defineHistory,
  definePermission,
  defineTable,
  privateFact,
} from '../../index.ts';
import { moduleOf } from '../../boot/town.fixture.ts';

const Sent = defineEvent('post.sent', z.object({ text: z.string(), isSealed: z.boolean() }));
const ReadPost = definePermission({ name: 'post.read', description: 'Read post', roles: [] });
const Drafts = defineTable({ name: 'post.drafts', row: z.object({ id: z.string() }) });
const Send = defineCommand({
  name: 'post.send',
  description: 'Send',
  actor: 'any',
  input: Sent.schema,
  output: z.string(),
});
const Echo = defineCommand({ ...Send, name: 'post.echo' });

const clerk = { kind: 'player', id: 'clerk' };
const inspector = { kind: 'player', id: 'inspector' };

async function bootPost({ isRuled = true, storage = undefined } = {}) {
  const state = { isRuled, histories: {} };
  const file = (services, name) => {
    state.histories[name] = services.getRequiredService(History).open(defineHistory(`${name}.all`));
    state.histories[name].file(Sent, () => ['all']);
  };
  const Post = moduleOf('post', {
    initialize(services) {
      const registries = services.getRequiredService(Registries);
      const commands = services.getRequiredService(Commands);
      const drafts = services.getRequiredService(Store).open(Drafts);
      registries
        .open(PermissionGrants)
        .add(({ id }, { name }) => id === 'inspector' || name !== ReadPost.name);
      if (state.isRuled)
        registries.open(PrivateFacts).add(privateFact(Sent, ReadPost, ({ isSealed }) => isSealed));
      commands.handle(Echo, ({ input }) => input.text);
      commands.handle(Send, ({ input }) => {
        drafts.put({ id: input.text });
        services.getRequiredService(EventBus).publish(Sent, input);
        return input.text;
      });
      file(services, 'post');
    },
  });
  const Spy = moduleOf('spy', { initialize: (services) => file(services, 'spy') });
  const game = await bootGame({ modules: [Post, Spy], storage });
  await game.admin.run(Send, { text: 'a postcard', isSealed: false });
  await game.admin.run(Send, { text: 'a secret', isSealed: true });
  const search = (actor, input = {}) => game.as(actor).query(JournalQuery, input);
  return { game, state, search };
}

test('a private fact is shown only on request, with its permission, and that is recorded', async () => {
  const { game, search } = await bootPost();
  for (const [actor, includePrivate] of [
    [clerk, true],
    [inspector, false],
  ]) {
    const { entries } = await search(actor, { includePrivate });
    expect(JSON.stringify(entries)).toContain('a postcard');
    expect(JSON.stringify(entries)).not.toContain('secret');
    expect(entries[0].facts).toEqual([{ event: Sent.name, payload: null, isHidden: true }]);
  }
  expect(game.facts(PrivateFactsRead)).toEqual([]);

  const { entries } = await search(inspector, { includePrivate: true, mentioning: 'secret' });
  expect(entries).toMatchObject([{ facts: [{ payload: { text: 'a secret' } }] }]);
  await search(inspector, { includePrivate: true, mentioning: 'never said' });
  expect(game.facts(PrivateFactsRead)).toEqual([
    { readerId: 'inspector', sequences: [entries[0].sequence] },
    { readerId: 'inspector', sequences: [] },
  ]);
  await game.stop();
});

test('a search for hidden text answers as one for text that is nowhere', async () => {
  const storage = new MemoryStorage();
  // As a database does, it filters by text, and stops after a stretch or at its first find.
  storage.scan = async ({ lastSequence, texts }) => {
    const floor = Math.max(0, lastSequence - 3);
    const entry = storage.entries
      .slice(floor, lastSequence)
      .findLast((each) => texts.every((text) => JSON.stringify(each).includes(text)));
    return { entries: entry ? [entry] : [], nextSequence: entry ? entry.sequence - 1 : floor };
  };
  const { game, search } = await bootPost({ storage });
  for (const field of ['mentioning', 'reason']) {
    for (const sinceMs of [0, Date.UTC(2040)]) {
      const miss = await search(clerk, { [field]: 'nowhere', sinceMs });
      expect(await search(clerk, { [field]: 'secret', sinceMs })).toEqual(miss);
    }
  }
  expect((await search(clerk, { mentioning: 'postcard' })).entries).toHaveLength(1);
  await game.stop();
});

test.each([
  ['stored before its rule', false],
  ['whose rule has gone', true],
])('a fact %s is private', async (_, isRuled) => {
  const { game, state, search } = await bootPost({ isRuled });
  state.isRuled = !isRuled;
  await game.restart();
  const input = { includePrivate: true, mentioning: 'secret' };
  expect((await search(clerk, input)).entries).toEqual([]);
  expect((await search(inspector, input)).entries).toHaveLength(1);
  await game.stop();
});

test("a command's stored answer is never shown or searched", async () => {
  const { game, search } = await bootPost();
  await game.kernel.dispatch(
    clerk,
    Echo.name,
    { text: 'an answer', isSealed: false },
    { idempotencyKey: 'k' },
  );
  expect(JSON.stringify(game.journal)).toContain('an answer');
  expect(JSON.stringify(await search(inspector, { includePrivate: true }))).not.toContain(
    'an answer',
  );
  expect((await search(inspector, { mentioning: 'an answer' })).entries).toEqual([]);
  await game.stop();
});

test("a history has another module's private facts only for a reader with their permission", async () => {
  const { game, state } = await bootPost();
  const read = async (name, reader) =>
    (await state.histories[name].page('all', {}, reader)).lines.map(({ payload }) => payload.text);
  expect(await read('post')).toEqual(['a secret', 'a postcard']);
  expect(await read('spy')).toEqual(['a postcard']);
  expect(await read('spy', clerk)).toEqual(['a postcard']);
  expect(await read('spy', inspector)).toEqual(['a secret', 'a postcard']);
  await game.advance(0);
  expect(game.facts(PrivateFactsRead)).toMatchObject([{ readerId: 'inspector' }]);
  await game.stop();
});
