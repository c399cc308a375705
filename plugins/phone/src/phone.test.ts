import { Characters } from '@applejack/characters';
import { EventBus, JournalQuery, PanelView, Sound, Toast, ToolsView } from '@applejack/core';
import { Economy, MINT, bankAccount } from '@applejack/economy';
import { bootGame } from '@applejack/testing';
import { expect, onTestFinished, test } from 'vitest';
import Phone, {
  AddContact,
  ChatView,
  MarkRead,
  PhoneView,
  SendMessage,
  SendMoney,
  SendingMessage,
} from './index.ts';

const town = {
  'world.maps': { town: { walls: ['....'], spawns: [{ x: 0.5, y: 0.5 }], places: [] } },
  jobs: { citizen: { name: 'Citizen', salary: 0 } },
};

async function bootTown(phone = {}) {
  const game = await bootGame({
    plugins: [{ plugin: Phone, folder: new URL('..', import.meta.url) }],
    content: { 'town.yaml': town },
    settings: { plugins: { phone } },
  });
  onTestFinished(() => game.stop());
  const [ada, bo, cy] = [await game.join('Ada'), await game.join('Bo'), await game.join('Cy')];
  game.service(Economy).transfer(MINT, bankAccount(ada.characterId), 100, 'test');
  return { game, ada, bo, cy };
}

const write = (from, to, text) => from.run(SendMessage, { to: to.characterId, text });
const linesOf = async (owner, { characterId }) =>
  (await owner.view(ChatView, { characterId })).lines.map(({ text }) => text);
const unreadOf = async (owner) =>
  (await owner.view(ToolsView)).tools.find(({ panel }) => panel === 'phone.home').count;

test('a message rings one phone, and is unread there until it is read', async () => {
  const { ada, bo, cy } = await bootTown();
  await write(ada, bo, 'Lunch?');
  expect(bo.notices(Toast)).toMatchObject([{ text: 'Ada: Lunch?' }]);
  expect(bo.notices(Sound)[0].url).toMatch(/^files\/chime-/);
  expect([await unreadOf(ada), await unreadOf(bo)]).toEqual([0, 1]);
  expect([await linesOf(ada, bo), await linesOf(bo, ada)]).toEqual([['Lunch?'], ['Lunch?']]);
  expect([cy.notices(Toast), await linesOf(cy, ada)]).toEqual([[], []]);
  await bo.run(MarkRead, { characterId: ada.characterId });
  expect(await unreadOf(bo)).toBe(0);
});

test('a payment moves money between bank accounts, within the limit', async () => {
  const { ada, bo } = await bootTown({ maxPayment: 70 });
  const pay = (amount, to = bo) => ada.attempt(SendMoney, { to: to.characterId, amount });
  expect(await pay(71)).toMatchObject({ code: 'phone.over-limit' });
  expect(await pay(1, ada)).toMatchObject({ code: 'phone.not-yourself' });
  await pay(70);
  expect(await pay(31)).toMatchObject({ ok: false });
  expect([(await ada.view(PhoneView)).balance, (await bo.view(PhoneView)).balance]).toEqual([
    30, 70,
  ]);
  expect(await linesOf(bo, ada)).toEqual(['Paid you $70']);
});

test('a full phone forgets from its longest chat, and takes no more contacts', async () => {
  const { ada, bo, cy } = await bootTown({ maxMessages: 3, maxContacts: 1 });
  await write(cy, bo, 'Keep me');
  for (const text of ['1', '2', '3', '4']) await write(ada, bo, text);
  expect([await linesOf(bo, cy), await linesOf(bo, ada)]).toEqual([['Keep me'], ['3', '4']]);
  expect(await unreadOf(bo)).toBe(3);
  await bo.run(AddContact, { characterId: ada.characterId });
  expect(await bo.attempt(AddContact, { characterId: cy.characterId })).toMatchObject({
    code: 'phone.too-many-contacts',
  });
});

test('mutes, guards and the speaking rate hold', async () => {
  const { game, ada, bo, cy } = await bootTown();
  const attempt = (from, text) => from.attempt(SendMessage, { to: bo.characterId, text });
  const { accountId } = game.service(Characters).require(cy.characterId);
  await game.admin.run('accounts.mute', { account: accountId, reason: 'Spam' });
  expect(await attempt(cy, 'Hello')).toMatchObject({ code: 'accounts.muted' });
  game.service(EventBus).subscribe(SendingMessage, ({ text, cancel }) => {
    if (text === 'rude') cancel('No.');
  });
  expect(await attempt(ada, 'rude')).toMatchObject({ ok: false });
  expect(await attempt(ada, 'two\nlines')).toMatchObject({ ok: false });
  expect(await linesOf(bo, ada)).toEqual([]);
  for (let sent = 0; sent < 30; sent++) await attempt(ada, 'Hello');
  expect((await linesOf(bo, ada)).length).toBeLessThan(30);
});

test('the journal shows a message only to those who may read private messages', async () => {
  const { game, ada, bo, cy } = await bootTown();
  await write(ada, bo, 'the secret');
  await bo.run(MarkRead, { characterId: ada.characterId });
  async function journalFor(role) {
    await game.admin.run('accounts.grant-role', { accountId: cy.actor.id, role });
    return JSON.stringify(await cy.query(JournalQuery, { includePrivate: true }));
  }
  expect(await journalFor('admin')).not.toContain('the secret');
  expect(await journalFor('owner')).toContain('the secret');
});

test('a deleted character is gone from every phone', async () => {
  const { game, ada, bo } = await bootTown();
  await write(ada, bo, 'Bye');
  await bo.run(AddContact, { characterId: ada.characterId });
  game.service(Characters).delete(ada.characterId);
  expect(await bo.view(PhoneView)).toMatchObject({ chats: [], contacts: [] });
  expect(await unreadOf(bo)).toBe(0);
});

test('the panel alone adds a contact, writes and pays', async () => {
  const { ada, bo } = await bootTown();
  const draw = async (input) => (await ada.view(PanelView, { name: 'phone.home', input })).blocks;
  async function submit(input, label, value) {
    const form = (await draw(input)).find((block) => block.label === label);
    await ada.run(form.command, { ...form.input, [form.fields[0].name]: value });
  }
  await submit({ tab: 'contacts' }, 'Add', bo.characterId);
  const [open] = (await draw({ tab: 'contacts' })).at(-1).rows[0].actions;
  await submit(open.input, 'Send', 'For lunch');
  await submit(open.input, 'Pay', 5);
  expect((await draw(open.input)).at(-1).rows.map(({ title }) => title)).toEqual([
    'You paid $5',
    'For lunch',
  ]);
  expect((await draw({})).at(-1).rows).toMatchObject([{ title: 'Bo', details: ['You paid $5'] }]);
});
