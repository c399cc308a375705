import { SpeechCommands } from '@applejack/characters';
import {
  Commands,
  EventBus,
  Hud,
  Notices,
  Refusal,
  Registries,
  Store,
  definePanel,
  type Block,
  type ServiceResolver,
} from '@applejack/core';
import { Jobs } from '@applejack/jobs';
import { Interactions } from '@applejack/world';
import { ChangingLaw, LawChanged, MAYOR, ReadLaws, SetLaw } from './contract.ts';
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
import type { Settings } from './settings.ts';
import { Laws } from './tables.ts';

const LawsPanel = definePanel({ name: 'officials.laws', title: LawsTitle(), display: 'on-demand' });

const FORM: Block = {
  type: 'form',
  label: WriteLabel(),
  command: SetLaw.name,
  fields: [
    { name: 'number', label: NumberLabel(), kind: 'number' },
    { name: 'text', label: TextLabel(), kind: 'text' },
  ],
};

export function keepLaws(services: ServiceResolver, { lawCount, offices }: Settings): void {
  const commands = services.getRequiredService(Commands);
  const events = services.getRequiredService(EventBus);
  const hud = services.getRequiredService(Hud);
  const jobs = services.getRequiredService(Jobs);
  const laws = services.getRequiredService(Store).open(Laws);
  const notices = services.getRequiredService(Notices);

  services.getRequiredService(Registries).open(SpeechCommands).add(SetLaw);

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
    return jobs.isOnDuty(characterId, MAYOR) ? [list, FORM] : [list];
  });

  services
    .getRequiredService(Registries)
    .open(Interactions)
    .add({
      place: (_, { name }) =>
        offices.includes(name) ? [{ label: LawsTitle(), panel: LawsPanel }] : [],
    });
}
