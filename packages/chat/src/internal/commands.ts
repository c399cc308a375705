import { Characters, SpeechCommands } from '@applejack/characters';
import { Clock, Commands, Random, Registries, Views, type ServiceResolver } from '@applejack/core';
import { ReasonLabels } from '@applejack/economy';
import { Jobs } from '@applejack/jobs';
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
import { Chat } from '../services.ts';
import { readyAtMs } from './cooldowns.ts';
import { Advert } from './messages.ts';
import type { Settings } from './settings.ts';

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

export function serveChannels(services: ServiceResolver, { advertPrice }: Settings): void {
  const characters = services.getRequiredService(Characters);
  const chat = services.getRequiredService(Chat);
  const clock = services.getRequiredService(Clock);
  const commands = services.getRequiredService(Commands);
  const jobs = services.getRequiredService(Jobs);
  const random = services.getRequiredService(Random);

  const speech = services.getRequiredService(Registries).open(SpeechCommands);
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

  services.getRequiredService(Views).provide(ChatStatusView, ({ actor: { characterId } }) => {
    const { accountId } = characters.require(characterId);
    return {
      hasRadio: jobs.dutyOf(characterId)?.isDefault === false,
      advertPrice,
      advertReadyAtMs: readyAtMs(clock, accountId, 'advert') ?? null,
      oocReadyAtMs: readyAtMs(clock, accountId, 'ooc') ?? null,
    };
  });
  services
    .getRequiredService(Registries)
    .open(ReasonLabels)
    .add({ reason: Advertise.name, label: Advert() });
}
