import { Refusal, phrase, type ContentReport, type EntryOf, type Phrase } from '@applejack/core';
import { MapKind } from '../../content.ts';
import { TOWN_NPC_KIND, TalkToNpc } from '../../contract.ts';
import { TownNpcKind } from '../../npc-content.ts';
import { NpcKinds } from '../../npcs.ts';
import { Interactions, type Action } from '../../things.ts';
import type { Deps } from '../deps.ts';
import { NothingToSay, Talk } from '../messages.ts';
import { isOpen } from '../space/terrain.ts';
import { MAP_ID } from '../space/town-map.ts';

type Entry = EntryOf<typeof TownNpcKind>;

function wordsOf({ id, name, caption, lines, window }: Entry): {
  name: Phrase;
  caption: Phrase | undefined;
  window: Phrase | undefined;
  lines: Phrase[];
} {
  const word = (part: string, text: string): Phrase => phrase(`world.npcs.${id}.${part}`, text);
  return {
    name: word('name', name),
    caption: caption === undefined ? undefined : word('caption', caption),
    window: window && word('window', window.label),
    lines: lines.map((line, index) => word(`line-${index + 1}`, line)),
  };
}

/** Puts the NPCs of the town's content on the map, with their lines and their panels. */
export function serveTownsfolk(deps: Deps): void {
  const { commands, content, hud, messages, npcs, random, registries, settings } = deps;
  const maps = content.open(MapKind);

  function check({ at, route, window }: Entry, report: ContentReport): void {
    const map = settings.space === 'map' ? maps.get(MAP_ID) : undefined;
    for (const [index, spot] of [at, ...route].entries()) {
      if (map && !('place' in spot) && spot.instance === undefined && !isOpen(map, spot))
        report.problem(index ? ['route', index - 1] : ['at'], 'is in a wall or off the map');
    }
    if (!window) return;
    const panel = hud.list().find(({ name }) => name === window.name);
    const known = hud.list().map(({ name }) => name);
    if (panel) report.against(['window', 'input'], window.input ?? {}, panel.input);
    else report.missing(['window', 'name'], window.name, known);
  }

  const entries = content.provide(TownNpcKind, { check });
  messages.declare(() =>
    entries.all().flatMap((entry) => Object.values(wordsOf(entry)).flatMap((text) => text ?? [])),
  );

  registries.open(NpcKinds).add({
    name: TOWN_NPC_KIND,
    all: () => entries.all().map((entry) => ({ ...entry, ...wordsOf(entry) })),
  });

  registries.open(Interactions).add({
    npc(_characterId, { kind, id }): Action[] {
      const entry = kind === TOWN_NPC_KIND ? entries.get(id) : undefined;
      if (!entry) return [];
      const { window, lines } = entry;
      const panel = window && hud.list().find(({ name }) => name === window.name);
      const label = wordsOf(entry).window;
      return [
        ...(panel && label ? [{ label, panel, input: window.input }] : []),
        ...(lines.length ? [{ label: Talk(), command: TalkToNpc, input: { id } }] : []),
      ];
    },
  });

  commands.handle(TalkToNpc, ({ actor: { characterId }, input: { id } }) => {
    const npc = { kind: TOWN_NPC_KIND, id };
    npcs.requireReach(characterId, npc);
    const entry = entries.get(id);
    if (!entry?.lines.length) throw new Refusal(NothingToSay());
    npcs.say(characterId, npc, random.pick(wordsOf(entry).lines));
  });
}
