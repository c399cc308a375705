import { definePanel, type Block, type PanelAction } from '@applejack/core';
import { z } from 'zod';
import {
  AddContact,
  MarkRead,
  PHONE_WINDOW,
  RemoveContact,
  SendMessage,
  SendMoney,
} from './contract.ts';
import type { Deps } from './deps.ts';
import * as Say from './messages.ts';
import type { Phones } from './phones.ts';
import type { Chat, Home, Screens } from './views.ts';

const PhonePanel = definePanel({
  name: PHONE_WINDOW,
  title: Say.Title(),
  display: 'window',
  size: 'narrow',
  input: z.object({
    tab: z.enum(['messages', 'contacts']).default('messages'),
    /** Whose chat is open. */
    characterId: z.string().max(100).optional(),
  }),
});

const openChat = (characterId: string): PanelAction => ({
  label: Say.Open(),
  command: MarkRead.name,
  input: { characterId },
  after: 'select',
});

function chatsList({ chats }: Home): Block[] {
  const rows = chats.map(({ characterId, name, last, unread }) => ({
    id: characterId,
    characterId,
    title: name,
    details: [last.text],
    tags: unread ? [{ text: Say.Unread({ count: unread }), mood: 'good' } as const] : [],
    actions: [openChat(characterId)],
  }));
  return [{ type: 'rows', rows, empty: Say.NoChats() }];
}

function contactsList({ contacts }: Home): Block[] {
  const rows = contacts.map(({ characterId, name }) => ({
    id: characterId,
    characterId,
    title: name,
    actions: [
      openChat(characterId),
      { label: Say.Remove(), command: RemoveContact.name, input: { characterId }, isQuiet: true },
    ],
  }));
  return [
    {
      type: 'form',
      label: Say.Add(),
      command: AddContact.name,
      fields: [
        { name: 'characterId', label: Say.NameLabel(), kind: 'character', isRequired: true },
      ],
    },
    { type: 'rows', rows, empty: Say.NoContacts() },
  ];
}

function paymentForm(to: string, { balance, maxPayment: max }: Home): Block[] {
  if (!max) return [];
  return [
    {
      type: 'form',
      label: Say.Pay(),
      command: SendMoney.name,
      input: { to },
      isQuiet: true,
      fields: [
        { name: 'amount', label: Say.Amount(), kind: 'money', min: 1, max, isRequired: true },
      ],
    },
    { type: 'text', style: 'hint', text: Say.Balance({ amount: balance }) },
  ];
}

function chatBlocks(chat: Chat, home: Home, tab: string): Block[] {
  const { characterId, name, isContact, unread, lines } = chat;
  const about = { input: { characterId }, isQuiet: true };
  const actions: PanelAction[] = [
    { label: Say.Back(), panel: PHONE_WINDOW, input: { tab }, isQuiet: true },
    ...(isContact ? [] : [{ label: Say.AddContact(), command: AddContact.name, ...about }]),
    ...(unread ? [{ label: Say.MarkRead(), command: MarkRead.name, ...about }] : []),
  ];
  // Newest first, so that it is beside the form however long the chat is.
  const rows = lines.toReversed().map(({ id, isOwn, text, atMs }) => ({
    id,
    title: text,
    details: [isOwn ? Say.You() : name],
    atMs,
  }));
  const text = {
    name: 'text',
    label: Say.MessageLabel(),
    max: SendMessage.input.shape.text.maxLength ?? undefined,
  };
  return [
    { type: 'actions', actions },
    ...paymentForm(characterId, home),
    {
      type: 'form',
      label: Say.Send(),
      command: SendMessage.name,
      input: { to: characterId },
      fields: [{ ...text, kind: 'text', isRequired: true }],
    },
    { type: 'rows', rows, empty: Say.NoLines() },
  ];
}

/** The whole phone, for a client that does not run `client.tsx`. */
export function showPanel({ hud }: Deps, phones: Phones, screens: Screens): void {
  hud.addTool(PhonePanel, {
    icon: 'phone.svg',
    key: 'F',
    order: 90,
    count: ({ actor }) => phones.unreadOf(actor.characterId),
  });

  hud.register(PhonePanel, ({ actor, input: { tab, characterId } }) => {
    const home = screens.home(actor);
    if (characterId !== undefined) {
      const chat = screens.chat(actor, characterId);
      return { title: chat.name, blocks: chatBlocks(chat, home, tab) };
    }
    const tabs = [
      { value: 'messages', label: Say.Messages() },
      { value: 'contacts', label: Say.Contacts() },
    ];
    return [
      { type: 'tabs', name: 'tab', chosen: tab, tabs },
      ...(tab === 'messages' ? chatsList(home) : contactsList(home)),
    ];
  });
}
