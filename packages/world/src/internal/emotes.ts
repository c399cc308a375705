import {
  CharacterDamaged,
  CharacterLeft,
  ConditionChanged,
  LookLayers,
} from '@applejack/characters';
import { Refusal, defineMessage, definePanel, type Call, type Release } from '@applejack/core';
import { Emoting, PlayEmote, PlayEmoteShort } from '../contracts/emotes.ts';
import { EmoteKind, emoteName, type Emotes } from '../emotes.ts';
import type { Deps } from './deps.ts';
import type { Body } from './movement/body-index.ts';
import type { MovementParts } from './movement/parts.ts';
import { distanceBetween, type Point } from './space/points.ts';

/** An engine's player drifts a little while standing. */
const LEEWAY_METRES = 0.3;

const UnknownEmote = defineMessage<{ emotes: string }>(
  'world.unknown-emote',
  'There is no such emote. Try one of these: {emotes}.',
);
const EmotesTitle = defineMessage('world.emotes-title', 'Emotes');
const EndEmote = defineMessage('world.end-emote', 'Stop');

const ListPanel = definePanel({
  name: 'world.emotes',
  title: EmotesTitle(),
  display: 'window',
  size: 'narrow',
});
const StatusPanel = definePanel({
  name: 'world.emoting',
  title: EmotesTitle(),
  area: 'status',
  order: 1,
});

interface Playing {
  readonly emote: string;
  readonly at: Point;
  readonly cancelEnd: Release | undefined;
}

/** The service, and what it needs done by the module and the tick. */
export interface EmotePlayer {
  readonly service: Emotes;
  serve(): void;
  follow(moved: readonly Body[]): void;
}

export function createEmotePlayer(deps: Deps, { bodyIndex, motion }: MovementParts): EmotePlayer {
  const { clock, content, events, store, views } = deps;
  const definitions = content.provide(EmoteKind);
  const playing = new Map<string, Playing>();
  const changes = views.signal();

  function end(characterId: string): void {
    playing.get(characterId)?.cancelEnd?.();
    if (playing.delete(characterId)) changes.changed(characterId);
  }

  const service: Emotes = {
    of(characterId) {
      changes.read(characterId);
      const emote = playing.get(characterId)?.emote;
      return emote === undefined ? undefined : definitions.get(emote);
    },

    start(characterId, emote): void {
      const definition = definitions.get(emote);
      if (!definition)
        throw new Refusal(
          UnknownEmote({
            emotes: definitions
              .all()
              .map(({ id }) => id)
              .join(', '),
          }),
        );
      events.propose(Emoting, { characterId, emote });
      store.afterCommit(() => {
        const body = bodyIndex.get(characterId);
        if (!body) return;
        end(characterId);
        motion.stop(body);
        const { seconds } = definition;
        const cancelEnd =
          seconds === undefined ? undefined : clock.after(seconds * 1000, () => end(characterId));
        playing.set(characterId, { emote, at: body.at, cancelEnd });
        changes.changed(characterId);
      });
    },

    stop: (characterId) => store.afterCommit(() => end(characterId)),
  };

  return {
    service,
    serve: () => serveEmotes(deps),
    follow(moved): void {
      if (!playing.size) return;
      for (const { characterId, at } of moved) {
        const from = playing.get(characterId)?.at;
        if (from && distanceBetween(from, at) > LEEWAY_METRES) end(characterId);
      }
    },
  };
}

function serveEmotes({
  commands,
  conditions,
  content,
  emotes,
  events,
  hud,
  messages,
  registries,
}: Deps): void {
  const definitions = content.open(EmoteKind);
  messages.declare(() => definitions.all().map(emoteName));

  function play({
    actor: { characterId },
    input: { emote },
  }: Call<typeof PlayEmote.input, 'character'>): void {
    if (emote !== undefined) emotes.start(characterId, emote);
    else if (emotes.of(characterId)) emotes.stop(characterId);
    else hud.open({ characterId }, ListPanel);
  }
  commands.handle(PlayEmote, play);
  commands.handle(PlayEmoteShort, play);

  for (const event of [CharacterLeft, CharacterDamaged])
    events.subscribe(event, ({ characterId }) => emotes.stop(characterId));
  events.subscribe(ConditionChanged, ({ characterId, isActive }) => {
    if (isActive) emotes.stop(characterId);
  });

  registries.open(LookLayers).add({
    order: 300,
    of: (characterId) => ({ pose: emotes.of(characterId)?.pose }),
  });

  hud.addTool(ListPanel, { icon: 'tools/emotes.svg', key: 'X', order: 850 });
  hud.register(ListPanel, ({ actor: { characterId } }) => {
    const unavailable = conditions.whyNot(characterId, PlayEmote.tolerates);
    const common = { command: PlayEmote.name, after: 'close', unavailable } as const;
    const actions = definitions
      .all()
      .map((emote) => ({ ...common, label: emoteName(emote), input: { emote: emote.id } }));
    const stop = emotes.of(characterId) ? [{ ...common, label: EndEmote(), isQuiet: true }] : [];
    return [{ type: 'actions', actions: [...actions, ...stop] }];
  });

  // In the first person, a player does not see their own pose.
  hud.register(StatusPanel, ({ actor }) => {
    const emote = emotes.of(actor.characterId);
    return emote ? [{ type: 'text', style: 'hint', text: emoteName(emote) }] : null;
  });
}
