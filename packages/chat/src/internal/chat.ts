import { Refusal } from '@applejack/core';
import { ChatChannels } from '../channels.ts';
import { Advertise, ChatLine, Speaking, Spoken } from '../contract.ts';
import type { Chat } from '../services.ts';
import { advertPriceOf } from './advert-price.ts';
import { Cooldown, startCooldown } from './cooldowns.ts';
import type { Deps } from './deps.ts';
import { MAX_TEXT_LENGTH, Words } from './fields.ts';
import { InvalidText } from './messages.ts';

export function wordsOf(text: string): string {
  const words = Words.safeParse(text).data;
  if (!words) throw new Refusal(InvalidText({ max: MAX_TEXT_LENGTH }));
  return words;
}

export function createChat(deps: Deps): Chat {
  const { characters, clock, economy, events, messages, moderation, notices, store } = deps;
  const channels = deps.registries.open(ChatChannels);

  clock.handle(Cooldown, () => undefined);

  return {
    speak(utterance): void {
      const { characterId, channel } = utterance;
      const rules = channels.get(channel);
      if (!rules) throw new TypeError(`"channel" is ${channel}, which nobody has added.`);
      const { colour, cooldownSeconds, isAloud, isAnonymous, isPrivate } = rules;
      const { accountId, name } = characters.require(characterId);
      moderation.requireNotMuted(accountId);
      // A roll's working is the server's own text, and may be longer than anyone can type.
      const text = channel === 'roll' ? utterance.text : wordsOf(utterance.text);
      const audience = rules.audienceOf(utterance);
      const receiver = characters.get(utterance.to ?? '');
      const to = receiver?.id ?? null;
      const speech = { characterId, channel, text, to, ...(isPrivate && { isPrivate }) };
      events.propose(Speaking, speech);

      store.transact('chat.speak', () => {
        if (cooldownSeconds !== undefined)
          startCooldown(clock, accountId, channel, cooldownSeconds);
        const price = channel === 'advert' && advertPriceOf(deps, characterId);
        if (price) economy.charge(characterId, price, Advertise.name);
        events.publish(Spoken, speech);
        const display = rules.display({ name, text, to: receiver?.name ?? '' });
        notices.send(audience, ChatLine, (locale) => ({
          channel,
          speaker: isAnonymous ? null : { characterId, name },
          to: receiver ? { characterId: receiver.id, name: receiver.name } : null,
          text,
          display: messages.format(display, locale),
          ...(isAloud && { isAloud }),
          ...(colour && { colour }),
        }));
      });
    },

    tell(to, sentence): void {
      notices.send(to, ChatLine, (locale) => {
        const text = messages.format(sentence, locale);
        return { channel: 'system' as const, speaker: null, to: null, text, display: text };
      });
    },
  };
}
