import { PrivateMessage } from '@applejack/chat/contract';
import {
  Money,
  defineCancellableEvent,
  defineCommand,
  defineEvent,
  defineView,
} from '@applejack/core';
import { z } from 'zod';

/** The name of the phone's panel, and of its window in the browser. */
export const PHONE_WINDOW = 'phone.home';

const Id = z.string().min(1).max(100);
const Someone = z.object({ characterId: Id });
const Words = PrivateMessage.input.shape.text;

const Message = z.object({ characterId: z.string(), to: z.string(), text: z.string() });

/** A character is about to send a message. */
export const SendingMessage = defineCancellableEvent('phone.sending', Message);
/** A character sent a message. In the journal it is as private as one sent with `/pm`. */
export const MessageSent = defineEvent('phone.sent', Message);

/** The other need not be online. */
export const SendMessage = defineCommand({
  name: 'phone.send',
  description: "Send a message to someone's phone",
  alias: 'text',
  tolerates: ['driving'],
  input: z.object({ to: Id, text: Words }),
});

/** From the sender's own bank account to the other's. */
export const SendMoney = defineCommand({
  name: 'phone.pay',
  description: 'Pay someone from your bank account',
  tolerates: ['driving'],
  input: z.object({ to: Id, amount: Money.min(1) }),
});

/** The other is not told. */
export const AddContact = defineCommand({
  name: 'phone.add-contact',
  description: 'Add someone to your contacts',
  tolerates: 'all',
  input: Someone,
});

/** The messages stay. */
export const RemoveContact = defineCommand({
  name: 'phone.remove-contact',
  description: 'Remove someone from your contacts',
  tolerates: 'all',
  input: Someone,
});

/** The sender is not told. */
export const MarkRead = defineCommand({
  name: 'phone.mark-read',
  description: "Mark someone's messages as read",
  tolerates: 'all',
  input: Someone,
});

const Line = z.object({
  id: z.string(),
  /** Whether the viewer sent it. */
  isOwn: z.boolean(),
  /** The words, or a payment in words. */
  text: z.string(),
  isPayment: z.boolean(),
  /** In real time. */
  atMs: z.number(),
});
const Named = z.object({ characterId: z.string(), name: z.string() });

/** Chats come newest first, and contacts in order of name. */
export const PhoneView = defineView({
  name: PHONE_WINDOW,
  description: 'Your chats, your contacts and what you can pay',
  output: z.object({
    chats: z.array(Named.extend({ last: Line, unread: z.int() })),
    contacts: z.array(Named),
    balance: z.int(),
    /** It is 0 in a town without payments. */
    maxPayment: z.int(),
  }),
});

/** Oldest first. */
export const ChatView = defineView({
  name: 'phone.chat',
  description: 'Your messages and payments with one character',
  input: Someone,
  output: Named.extend({ isContact: z.boolean(), unread: z.int(), lines: z.array(Line) }),
});
