import {
  CoreServices,
  GameModule,
  Refusal,
  Together,
  defineCommand,
  defineTable,
  type ServiceResolver,
} from '@applejack/core';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { AccountsModule, Mute, Unmute, privateText } from '../index.ts';
import { openTown, refused } from './town.fixture.ts';

const Rows = defineTable({
  name: 'wall.rows',
  row: z.object({ id: z.string(), value: z.unknown() }),
});
const Text = z.object({ text: z.string() });

/** Its author has never heard of mutes. */
class Wall extends GameModule {
  static readonly id = 'wall';
  readonly name = 'Wall';

  override initialize(services: ServiceResolver): void {
    const { commands, notices, store } = services.resolve(CoreServices);
    const rows = store.open(Rows);
    const keep = (value: unknown) => void rows.put({ id: 'last', value });
    const define = (name: string, input: z.ZodType) =>
      defineCommand({ name: `wall.${name}`, description: name, actor: 'any', input });
    const handle = (name: string, input: z.ZodType, run = keep) =>
      commands.handle(define(name, input), (call) => run(call.input));
    const requireColour = (text: string) => {
      if (!['red', 'sky blue'].includes(text))
        throw new Refusal('wall.no-colour', 'No such colour.');
    };

    handle('write', Text);
    handle('encode', Text, ({ text }) => keep([...text].map((letter) => letter.codePointAt(0))));
    handle('shout', Text, ({ text }) => notices.toast('everyone', text));
    handle('later', Text, ({ text }) => store.afterCommit(() => notices.toast('everyone', text)));
    handle('vowel', Text, ({ text }) => keep([/[aeiou]/.exec(text).index, text]));
    handle('plate', z.object({ text: z.string().regex(/^[A-Z]{2}-\d$/) }));
    handle('greek', z.object({ text: z.string().regex(/^\p{Script=Greek}+$/u) }));
    handle('nested', z.object({ pages: z.array(Text) }));
    handle('tags', z.record(z.string(), z.boolean()));
    handle('caption', Text, ({ text }) => keep([requireColour(text.split(' ')[0]) ?? null, text]));
    handle('paint', Text, ({ text }) => keep([requireColour(text) ?? null, text]));
    handle(
      'choose',
      z.object({ side: z.enum(['left', 'right']), note: z.string().default('none') }),
    );
    handle('forget', Text, ({ text }) => void rows.delete(text));
    handle(
      'diary',
      z.object({ text: privateText(z.string()).optional(), title: z.string().optional() }),
    );
    commands.handle(define('fetch', Text), {
      prepare: ({ input }) => Promise.resolve(input.text),
      decide: ({ prepared }) => keep(prepared),
    });
  }
}

async function town() {
  const { game, join } = await openTown({}, { modules: [AccountsModule, Wall] });
  const ann = await join('Ann', 'owner');
  await game.admin.run(Mute, { account: 'Ann' });
  return { game, ann };
}

test.each([
  ['write', { text: 'Hello all' }],
  ['write', { text: 'Ann' }],
  ['write', { text: '🖕' }],
  ['write', { text: '1488' }],
  ['encode', { text: 'Hello' }],
  ['shout', { text: 'Hello' }],
  ['later', { text: 'Hello' }],
  ['fetch', { text: 'Hello' }],
  ['vowel', { text: 'Hello' }],
  ['plate', { text: 'OK-1' }],
  ['greek', { text: 'γεια' }],
  ['nested', { pages: [{ text: '' }, { text: 'Hello' }] }],
  ['tags', { hello: true }],
  ['caption', { text: 'red is for fools' }],
  ['choose', { side: 'left', note: 'Hello' }],
  ['diary', { text: 'Dear diary', title: 'Hello' }],
])('a mute stops the text of %s: %j', async (name, input) => {
  const { game, ann } = await town();
  const before = [game.journal.length, game.sentNotices.length];
  await refused(ann.run(`wall.${name}`, input), 'muted');
  expect([game.journal.length, game.sentNotices.length]).toEqual(before);
  await game.admin.run(Unmute, { account: 'Ann' });
  await ann.run(`wall.${name}`, input);
});

test.each([
  ['paint', { text: 'sky blue' }],
  ['choose', { side: 'left' }],
  ['write', { text: '' }],
  ['forget', { text: 'last' }],
  ['diary', { text: 'Dear diary' }],
])('the muted can still %s: %j', async (name, input) => {
  const { ann } = await town();
  expect(await ann.attempt(`wall.${name}`, input)).toMatchObject({ ok: true });
});

test('a command that fails anyway gives its own reason, and each part of core.together is checked', async () => {
  const { ann } = await town();
  const part = (name: string) => ({ name: `wall.${name}`, input: { text: 'red' } });
  await refused(ann.run('wall.paint', { text: 'mauve' }), 'wall.no-colour');
  await ann.run(Together, { commands: [part('paint')] });
  await refused(ann.run(Together, { commands: [part('paint'), part('write')] }), 'muted');
});
