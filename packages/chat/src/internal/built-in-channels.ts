import { SpeechCommands } from '@applejack/characters';
import { Refusal, type Audience, type ServiceResolver } from '@applejack/core';
import { JobKind } from '@applejack/jobs';
import { describeRoll, rollDice } from '@applejack/mechanics';
import { ChatChannels, addChannel, type ChatChannel } from '../channels.ts';
import {
  Advertise,
  DescribeScene,
  Emote,
  PrivateMessage,
  Radio,
  RollDice,
  RollDiceShort,
  Say,
  SayOutOfCharacter,
  Whisper,
  Yell,
  type Channel,
} from '../contract.ts';
import type { Utterance } from '../services.ts';
import { wordsOf } from './chat.ts';
import { Deps } from './deps.ts';
import { DISPLAYS, NoRadio, NotOnline } from './messages.ts';

function builtInChannels(deps: Deps): Record<Channel, Omit<ChatChannel, 'name' | 'display'>> {
  const { conditions, content, jobs, presence, settings, world } = deps;
  const definitions = content.open(JobKind);

  const everyone = (): Audience => 'everyone';
  const within =
    (metres: number) =>
    ({ characterId }: Utterance): Audience => {
      // A voice from nowhere would give a spectator away.
      const reason = conditions.has(characterId, 'spectating') && conditions.whyNot(characterId);
      if (reason) throw new Refusal(reason);
      return {
        characterIds: world.charactersNear(characterId, metres, { includesSpectators: true }),
      };
    };

  function colleagues({ characterId }: Utterance): Audience {
    const duty = jobs.dutyOf(characterId);
    if (!duty || duty.isDefault) throw new Refusal(NoRadio());
    const { id, group } = duty.job;
    const linked =
      group === undefined ? [{ id }] : definitions.all().filter((job) => job.group === group);
    return { characterIds: linked.flatMap((job) => jobs.onDutyIn(job.id)) };
  }

  function bothEnds({ characterId, to }: Utterance): Audience {
    if (to === undefined || !presence.isOnline(to)) throw new Refusal(NotOnline());
    return { characterIds: [...new Set([characterId, to])] };
  }

  const aloud = { audienceOf: within(settings.sayMetres), isAloud: true };
  return {
    say: aloud,
    me: aloud,
    roll: aloud,
    do: { audienceOf: within(settings.sayMetres) },
    whisper: { audienceOf: within(settings.whisperMetres), isAloud: true },
    yell: { audienceOf: within(settings.yellMetres), isAloud: true },
    ooc: { audienceOf: everyone, cooldownSeconds: settings.oocCooldownSeconds },
    advert: { audienceOf: everyone, cooldownSeconds: settings.advertCooldownSeconds },
    radio: { audienceOf: colleagues },
    pm: { audienceOf: bothEnds, isPrivate: true },
  };
}

const PLAIN_COMMANDS = [
  [Say, 'say'],
  [Emote, 'me'],
  [DescribeScene, 'do'],
  [Whisper, 'whisper'],
  [Yell, 'yell'],
  [SayOutOfCharacter, 'ooc'],
  [Advertise, 'advert'],
  [Radio, 'radio'],
] as const;

export function serveChannels(services: ServiceResolver): void {
  const deps = services.resolve(Deps);
  const { chat, commands, random, registries } = deps;
  const rules = builtInChannels(deps);
  const channel = (name: Channel): ChatChannel => ({
    name,
    display: DISPLAYS[name],
    ...rules[name],
  });

  for (const [command, name] of PLAIN_COMMANDS) addChannel(services, command, channel(name));
  for (const name of ['pm', 'roll'] as const) registries.open(ChatChannels).add(channel(name));
  for (const command of [PrivateMessage, RollDice, RollDiceShort])
    registries.open(SpeechCommands).add(command);

  commands.handle(PrivateMessage, ({ actor: { characterId }, input }) => {
    chat.speak({ characterId, channel: 'pm', ...input });
  });
  for (const command of [RollDice, RollDiceShort])
    commands.handle(command, ({ actor: { characterId }, input: { dice } }) => {
      const roll = rollDice(dice, random);
      // The label comes last, so that it cannot pass for the result.
      const label = roll.label ? ` “${wordsOf(roll.label)}”` : '';
      const text = `${roll.notation}: ${describeRoll(roll)} = ${roll.total}${label}`;
      chat.speak({ characterId, channel: 'roll', text });
      return { total: roll.total };
    });
}
