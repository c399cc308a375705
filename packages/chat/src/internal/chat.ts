import { Refusal } from '@applejack/core';
import { Advertise, ChatLine, Speaking, Spoken, type Channel } from '../contract.ts';
import { advertPriceOf } from './advert-price.ts';
import type { Deps } from './deps.ts';
import { MAX_TEXT_LENGTH, Words } from './fields.ts';
import type { Chat } from '../services.ts';
import { createHearing } from './audience.ts';
import { Cooldown, startCooldown } from './cooldowns.ts';
import { DISPLAYS, InvalidText } from './messages.ts';

/** A roll's working is the server's own text, and may be longer than anyone can type. */
function wordsOf(channel: Channel, text: string): string {
  const words = channel === 'roll' ? text : Words.safeParse(text).data;
  if (!words) throw new Refusal(InvalidText({ max: MAX_TEXT_LENGTH }));
  return words;
}

export function createChat(deps: Deps): Chat {
  const { characters, clock, economy, events, messages, moderation, notices, settings, store } =
    deps;
  const audienceOf = createHearing(deps);

  clock.handle(Cooldown, () => undefined);

  return {
    speak(utterance): void {
      const { characterId, channel } = utterance;
      const { accountId, name } = characters.require(characterId);
      moderation.requireNotMuted(accountId);
      const text = wordsOf(channel, utterance.text);
      const audience = audienceOf(utterance);
      const receiver = channel === 'pm' ? characters.get(utterance.to ?? '') : undefined;
      const speech = { characterId, channel, text, to: receiver?.id ?? null };
      events.propose(Speaking, speech);

      store.transact('chat.speak', () => {
        if (channel === 'ooc')
          startCooldown(clock, accountId, channel, settings.oocCooldownSeconds);
        if (channel === 'advert') {
          startCooldown(clock, accountId, channel, settings.advertCooldownSeconds);
          const price = advertPriceOf(deps, characterId);
          if (price) economy.charge(characterId, price, Advertise.name);
        }
        events.publish(Spoken, speech);
        notices.send(audience, ChatLine, (locale) => ({
          channel,
          speaker: { characterId, name },
          to: receiver ? { characterId: receiver.id, name: receiver.name } : null,
          text,
          display: messages.format(
            DISPLAYS[channel]({ name, text, to: receiver?.name ?? '' }),
            locale,
          ),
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
