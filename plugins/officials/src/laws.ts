import { SpeechCommands, UnblockableCommands } from '@applejack/characters';
import { Refusal, definePanel, type Block } from '@applejack/core';
import { Interactions } from '@applejack/world';
import { ChangingLaw, LawChanged, MAYOR, ReadLaws, SetLaw } from './contract.ts';
import type { Deps } from './deps.ts';
import {
  LawLine,
  LawsTitle,
  NoLaws,
  NoSuchLaw,
  NumberLabel,
  Repealed,
  TextLabel,
  WriteLabel,
} from './messages.ts';
import { requireMayor } from './offices.ts';
import { Laws } from './tables.ts';

const MAX_LAW_LENGTH = SetLaw.input.shape.text.unwrap().maxLength ?? undefined;

const LawsPanel = definePanel({ name: 'officials.laws', title: LawsTitle(), display: 'on-demand' });

export function keepLaws(deps: Deps): void {
  const { commands, conditions, events, hud, jobs, notices, registries, store } = deps;
  const { lawCount, offices } = deps.settings;
  const laws = store.open(Laws);

  /** It starts at a free number, so that no law is written over by accident. */
  function formFor(characterId: string): Block {
    const numbers = Array.from({ length: lawCount }, (_, index) => index + 1);
    const initial = numbers.find((number) => !laws.get(String(number)));
    const limits = { min: 1, max: lawCount, isRequired: true };
    return {
      type: 'form',
      label: WriteLabel(),
      command: SetLaw.name,
      unavailable: conditions.whyNot(characterId),
      fields: [
        { name: 'number', label: NumberLabel(), kind: 'number', initial, ...limits },
        { name: 'text', label: TextLabel(), kind: 'text', max: MAX_LAW_LENGTH },
      ],
    };
  }

  registries.open(UnblockableCommands).add('officials');
  registries.open(SpeechCommands).add(SetLaw);

  commands.handle(SetLaw, ({ actor: { characterId: by }, input: { number, text } }) => {
    requireMayor(jobs, by);
    if (number > lawCount) throw new Refusal(NoSuchLaw({ max: lawCount }));
    const id = String(number);
    if ((laws.get(id)?.text ?? '') === text) return;
    events.propose(ChangingLaw, { by, number, text });
    if (text) laws.put({ id, text });
    else laws.delete(id);
    events.publish(LawChanged, { by, number, text });
    notices.toast('everyone', text ? LawLine({ number, text }) : Repealed({ number }));
  });

  commands.handle(ReadLaws, ({ actor: { characterId } }) => hud.open({ characterId }, LawsPanel));

  hud.register(LawsPanel, ({ actor: { characterId } }) => {
    const items = laws
      .all()
      .map(({ id, text }) => ({ number: Number(id), text }))
      .filter(({ number }) => number <= lawCount)
      .sort((a, b) => a.number - b.number)
      .map((law) => LawLine(law));
    const list: Block = items.length ? { type: 'list', items } : { type: 'text', text: NoLaws() };
    return jobs.isOnDuty(characterId, MAYOR) ? [list, formFor(characterId)] : [list];
  });

  registries.open(Interactions).add({
    place: (_, { name }) =>
      offices.includes(name) ? [{ label: LawsTitle(), panel: LawsPanel }] : [],
  });
}
