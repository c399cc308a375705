import { defineMessage, type Text } from '@applejack/core';

export const Title = defineMessage('phone.title', 'Phone');
export const Messages = defineMessage('phone.messages', 'Messages');
export const Contacts = defineMessage('phone.contacts', 'Contacts');
export const NoChats = defineMessage(
  'phone.no-chats',
  'No messages yet. Write to one of your contacts.',
);
export const NoLines = defineMessage('phone.no-lines', 'Say hello.');
export const NoContacts = defineMessage(
  'phone.no-contacts',
  'No contacts yet. Add someone by name.',
);
export const NameLabel = defineMessage('phone.name-label', 'Character name');
export const Add = defineMessage('phone.add', 'Add');
export const AddContact = defineMessage('phone.add-contact-label', 'Add to contacts');
export const Remove = defineMessage('phone.remove', 'Remove');
export const RemoveName = defineMessage<{ name: string }>('phone.remove-name', 'Remove {name}');
export const Open = defineMessage('phone.open', 'Open');
export const Back = defineMessage('phone.back', 'Back');
export const MessageLabel = defineMessage('phone.message-label', 'Message');
export const Send = defineMessage('phone.send-label', 'Send');
export const MarkRead = defineMessage('phone.mark-read-label', 'Mark as read');
export const Pay = defineMessage('phone.pay-label', 'Pay');
export const Amount = defineMessage('phone.amount', 'Amount');
export const Balance = defineMessage<{ amount: number }>('phone.balance', 'In the bank: ${amount}');
export const Unread = defineMessage<{ count: number }>('phone.unread', '{count, number} unread');
export const You = defineMessage('phone.you', 'You');
export const YouPaid = defineMessage<{ amount: number }>('phone.you-paid', 'You paid ${amount}');
export const PaidYou = defineMessage<{ amount: number }>('phone.paid-you', 'Paid you ${amount}');
export const Received = defineMessage<{ name: string; text: Text }>(
  'phone.received',
  '{name}: {text}',
);
export const Payment = defineMessage('phone.payment', 'Phone payment');
export const NotYourself = defineMessage(
  'phone.not-yourself',
  'Choose someone other than yourself.',
);
export const TooManyContacts = defineMessage<{ max: number }>(
  'phone.too-many-contacts',
  'A phone holds {max, plural, one {# contact} other {# contacts}}. Remove one first.',
);
export const OverLimit = defineMessage<{ max: number }>(
  'phone.over-limit',
  'A phone can pay ${max} at most.',
);
export const NoPayments = defineMessage('phone.no-payments', 'Phones cannot pay in this town.');
