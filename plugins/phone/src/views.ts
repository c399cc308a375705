import { bankAccount } from '@applejack/economy';
import type { z } from 'zod';
import { ChatView, PhoneView } from './contract.ts';
import type { Deps } from './deps.ts';
import { PaidYou, YouPaid } from './messages.ts';
import type { Phones } from './phones.ts';
import type { Line } from './tables.ts';

export type Home = z.output<typeof PhoneView.output>;
export type Chat = z.output<typeof ChatView.output>;

interface Viewer {
  readonly characterId: string;
  readonly locale?: string | undefined;
}

/** A phone as its owner sees it, for the views and the panel. */
export interface Screens {
  home(viewer: Viewer): Home;
  chat(viewer: Viewer, otherId: string): Chat;
}

/** Provides the views, and gives what they show. */
export function showPhones(deps: Deps, phones: Phones): Screens {
  const { characters, economy, messages, settings, views } = deps;
  const named = (characterId: string): Home['contacts'][number] => ({
    characterId,
    name: characters.require(characterId).name,
  });

  function show({ id, isOwn, content, atMs }: Line, { locale }: Viewer): Chat['lines'][number] {
    const isPayment = typeof content === 'number';
    const text = isPayment ? (isOwn ? YouPaid : PaidYou)({ amount: content }) : content;
    return { id, isOwn, isPayment, atMs, text: messages.format(text, locale) };
  }

  const screens: Screens = {
    home: (viewer) => ({
      chats: [...phones.chatsOf(viewer.characterId).values()]
        .flatMap((lines) => lines.slice(-1))
        .sort((a, b) => b.number - a.number)
        .map((last) => ({
          ...named(last.otherId),
          last: show(last, viewer),
          unread: phones.unreadOf(viewer.characterId, last.otherId),
        })),
      contacts: phones
        .contactsOf(viewer.characterId)
        .map(named)
        .sort((a, b) => a.name.localeCompare(b.name)),
      balance: economy.balanceOf(bankAccount(viewer.characterId)),
      maxPayment: settings.maxPayment,
    }),
    chat: (viewer, otherId) => ({
      ...named(otherId),
      isContact: phones.contactsOf(viewer.characterId).includes(otherId),
      unread: phones.unreadOf(viewer.characterId, otherId),
      lines: (phones.chatsOf(viewer.characterId).get(otherId) ?? []).map((line) =>
        show(line, viewer),
      ),
    }),
  };

  views.provide(PhoneView, ({ actor }) => screens.home(actor));
  views.provide(ChatView, ({ actor, input }) => screens.chat(actor, input.characterId));
  return screens;
}
