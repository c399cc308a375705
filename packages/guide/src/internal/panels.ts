import { definePanel, type Block, type PanelAction, type Text } from '@applejack/core';
import { placeLabel } from '@applejack/world';
import type { Step } from '../content.ts';
import { GuideShortcuts, HideGuide, ShowGuide } from '../contract.ts';
import type { Deps } from './deps.ts';
import * as Say from './messages.ts';
import type { Progress } from './progress.ts';
import type { Steps } from './steps.ts';

const GuidePanel = definePanel({ name: 'guide.steps', title: Say.Title(), area: 'aside' });
const OptionPanel = definePanel({ name: 'guide.option', title: Say.ShowLabel(), area: 'options' });

const HEADING: Block = {
  type: 'text',
  text: Say.Title(),
  actions: [{ label: Say.HideLabel(), symbol: '×', command: HideGuide.name, isQuiet: true }],
};

const hint = (text: Text): Block => ({ type: 'text', style: 'hint', text });

export function showGuide(deps: Deps, steps: Steps, progress: Progress): void {
  const { directions, hud, registries, space, world } = deps;
  const shortcuts = registries.open(GuideShortcuts);

  /** The one button that brings the step nearer. */
  function helpWith(step: Step, characterId: string): PanelAction | undefined {
    const { shortcut, window } = step;
    const words = Say.wordsOf(step);
    const found = shortcut && shortcuts.get(shortcut.command)?.find(characterId, shortcut.of);
    if (found && words.shortcut) {
      const label = Say.ShortcutLabel({ action: words.shortcut, subject: found.label });
      return { label, command: shortcut.command, input: found.input };
    }
    const place = step.place === undefined ? undefined : world.place(step.place);
    if (place && !world.isAt(characterId, place.name)) {
      const label = Say.GoTo({ place: placeLabel(place) });
      const [walk] = directions.offer(characterId, place.name);
      return walk && { ...walk, label, isQuiet: false };
    }
    return (
      window && words.window && { label: words.window, panel: window.name, input: window.input }
    );
  }

  function footerFor(characterId: string): Block[] {
    const next = progress.nextOf(characterId);
    if (!next)
      return [Say.AllDone(), ...steps().flatMap((step) => Say.wordsOf(step).tip ?? [])].map(hint);
    const help = helpWith(next, characterId);
    const words = Say.wordsOf(next).hint ?? (space.kind() === 'map' ? Say.HowToWalk() : undefined);
    const text = words === undefined ? [] : [hint(words)];
    return help ? [{ type: 'actions', actions: [help] }, ...text] : text;
  }

  hud.register(GuidePanel, ({ actor: { characterId } }) => {
    if (!progress.isShown(characterId) || !steps().length) return null;
    const list = steps().map((step) => ({
      label: Say.wordsOf(step).label,
      isDone: progress.isDone(characterId, step),
    }));
    return [HEADING, { type: 'steps', steps: list }, ...footerFor(characterId)];
  });

  hud.register(OptionPanel, ({ actor }) =>
    progress.isShown(actor.characterId) || !steps().length
      ? null
      : [
          {
            type: 'button',
            label: Say.ShowLabel(),
            command: ShowGuide.name,
            isQuiet: true,
            after: 'close',
          },
        ],
  );
}
