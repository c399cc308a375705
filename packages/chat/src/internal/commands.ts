import { SpeechCommands } from '@applejack/characters';
import { ReasonLabels } from '@applejack/economy';
import { describeRoll, rollDice } from '@applejack/mechanics';
import {
  Advertise,
  ChatStatusView,
  Emote,
  DescribeScene,
  PrivateMessage,
  Radio,
  RollDice,
  Say,
  SayOutOfCharacter,
  Whisper,
  Yell,
} from '../contract.ts';
import { advertPriceOf } from './advert-price.ts';
import { readyAtMs } from './cooldowns.ts';
import type { Deps } from './deps.ts';
import { Advert } from './messages.ts';

const CHANNELS = [
  [Say, 'say'],
  [Emote, 'me'],
  [DescribeScene, 'do'],
  [Whisper, 'whisper'],
  [Yell, 'yell'],
  [SayOutOfCharacter, 'ooc'],
  [Advertise, 'advert'],
  [Radio, 'radio'],
] as const;

export function serveChannels(deps: Deps): void {
  const { characters, chat, clock, commands, jobs, random, registries, views } = deps;

  const speech = registries.open(SpeechCommands);
  for (const command of [...CHANNELS.map(([each]) => each), PrivateMessage, RollDice])
    speech.add(command);

  for (const [command, channel] of CHANNELS) {
    commands.handle(command, ({ actor: { characterId }, input: { text } }) => {
      chat.speak({ characterId, channel, text });
    });
  }
  commands.handle(PrivateMessage, ({ actor: { characterId }, input }) => {
    chat.speak({ characterId, channel: 'pm', ...input });
  });
  commands.handle(RollDice, ({ actor: { characterId }, input: { dice } }) => {
    const roll = rollDice(dice, random);
    const text = `${roll.notation}: ${describeRoll(roll)} = ${roll.total}`;
    chat.speak({ characterId, channel: 'roll', text });
    return { total: roll.total };
  });

  views.provide(ChatStatusView, ({ actor: { characterId } }) => {
    const { accountId } = characters.require(characterId);
    return {
      hasRadio: jobs.dutyOf(characterId)?.isDefault === false,
      advertPrice: advertPriceOf(deps, characterId),
      advertReadyAtMs: readyAtMs(clock, accountId, 'advert') ?? null,
      oocReadyAtMs: readyAtMs(clock, accountId, 'ooc') ?? null,
    };
  });
  registries.open(ReasonLabels).add({ reason: Advertise.name, label: Advert() });
}
