import {
  definePanel,
  type Block,
  type PanelAction,
  type PanelRow,
  type Text,
} from '@applejack/core';
import { ContainerView } from '@applejack/inventory';
import { DEFAULT_ITEM_ICON } from '@applejack/items';
import {
  Confiscate,
  IssueWarrant,
  LawStatusView,
  MAX_GROUNDS_LENGTH,
  RecordsView,
  ReleasePrisoner,
  ReturnEvidence,
  Search,
  SearchView,
  WarrantKind,
} from '../contract.ts';
import { warrantRow } from '../warrant-row.ts';
import type { Deps } from './deps.ts';
import * as Say from './messages.ts';
import type { ReadSearch } from './searches.ts';
import type { Readers, Records } from './views.ts';

const StatusPanel = definePanel({
  name: LawStatusView.name,
  title: Say.StatusTitle(),
  area: 'status',
  order: 10,
});
const RecordsPanel = definePanel({
  name: RecordsView.name,
  title: Say.RecordsTitle(),
  display: 'window',
  size: 'wide',
});
const SearchPanel = definePanel({
  name: SearchView.name,
  title: Say.SearchLabel(),
  display: 'window',
  input: SearchView.input,
});

type Hindrance = Text | undefined;

function warrantsIn({ warrants, canIssueWarrants }: Records, unavailable: Hindrance): Block {
  const rows = warrants.map((warrant) => warrantRow(warrant, unavailable));
  const options = WarrantKind.options.map((kind) => ({
    value: kind,
    label: Say.WarrantName({ kind }),
  }));
  const form: Block = {
    type: 'form',
    label: Say.IssueLabel(),
    command: IssueWarrant.name,
    unavailable,
    fields: [
      { name: 'characterId', label: Say.NameLabel(), kind: 'character', isRequired: true },
      { name: 'kind', label: Say.KindLabel(), kind: 'select', options },
      { name: 'grounds', label: Say.GroundsLabel(), kind: 'text', max: MAX_GROUNDS_LENGTH },
    ],
  };
  const list: Block = { type: 'rows', rows, empty: Say.NoWarrants() };
  const blocks = canIssueWarrants ? [list, form] : [list];
  return { type: 'section', title: Say.WarrantsTitle(), blocks };
}

function prisonersIn({ prisoners }: Records, unavailable: Hindrance): Block {
  const rows = prisoners.map(({ characterId, name, endsAtMs, canRelease }) => {
    const release: PanelAction = {
      label: Say.ReleaseLabel(),
      command: ReleasePrisoner.name,
      input: { characterId },
      isQuiet: true,
      ask: Say.ReleaseQuestion({ name }),
      unavailable,
    };
    return {
      id: characterId,
      title: name,
      ...(endsAtMs === null ? { details: [Say.Offline()] } : { untilMs: endsAtMs }),
      actions: canRelease ? [release] : [],
    };
  });
  const list: Block = { type: 'rows', rows, empty: Say.NoPrisoners() };
  return { type: 'section', title: Say.PrisonersTitle(), blocks: [list] };
}

function evidenceIn({ evidence }: Records, hindrance: Hindrance): Block {
  const rows = evidence.map(({ characterId, name, containerId, whyNot }): PanelRow => ({
    id: characterId,
    title: name,
    actions: [
      {
        label: Say.OpenLabel(),
        panel: ContainerView.name,
        input: { containerId },
        isQuiet: true,
        unavailable: whyNot?.message,
      },
      {
        label: Say.GiveBackLabel(),
        command: ReturnEvidence.name,
        input: { characterId },
        isQuiet: true,
        unavailable: hindrance ?? whyNot?.message,
      },
    ],
  }));
  const list: Block = { type: 'rows', rows, empty: Say.NothingHeld() };
  return { type: 'section', title: Say.EvidenceTitle(), blocks: [list] };
}

export function showPanels(deps: Deps, read: Readers, readSearch: ReadSearch): void {
  const { conditions, hud, law } = deps;

  hud.register(StatusPanel, ({ actor: { characterId } }) => {
    const { wanted, jailedUntilMs, restrainedUntilMs } = read.status(characterId);
    const freeAtMs = jailedUntilMs ?? restrainedUntilMs;
    const lines: Block[] = [];
    const add = (text: Text, untilMs: number): unknown =>
      lines.push({ type: 'text', style: 'alarm', text, untilMs });
    if (freeAtMs !== null) add(Say.FreeIn(), freeAtMs);
    if (wanted)
      add(
        wanted.grounds ? Say.WantedFor({ grounds: wanted.grounds }) : Say.WantedLabel(),
        wanted.endsAtMs,
      );
    return lines.length ? lines : null;
  });

  hud.addTool(RecordsPanel, {
    icon: 'tools/law.svg',
    key: 'P',
    order: 80,
    count: ({ actor: { characterId } }) =>
      law.whyNot({ characterId, power: 'read-records' }) ? null : 0,
  });
  hud.register(RecordsPanel, ({ actor }) => {
    const records = read.records(actor);
    const hindrance = conditions.whyNot(actor.characterId);
    const left = [warrantsIn(records, hindrance)];
    const right = [prisonersIn(records, hindrance), evidenceIn(records, hindrance)];
    return [{ type: 'columns', columns: [left, right] }];
  });

  hud.register(SearchPanel, ({ actor, input }) => {
    const { name, isSearching, stacks, whyNotConfiscate } = readSearch(actor, input.characterId);
    const unavailable = conditions.whyNot(actor.characterId);
    const begin = { label: Say.BeginSearchLabel(), command: Search.name, input, unavailable };
    const rows = stacks.map(({ id, name: item, count, icon = DEFAULT_ITEM_ICON }) => ({
      id,
      title: Say.Counted({ item, count }),
      icon,
      actions: [
        {
          label: Say.ConfiscateLabel(),
          command: Confiscate.name,
          input: { stackId: id },
          isQuiet: true,
          unavailable: unavailable ?? whyNotConfiscate?.message,
        },
      ],
    }));
    const block: Block = isSearching
      ? { type: 'rows', rows, empty: Say.NothingCarried() }
      : { type: 'text', style: 'hint', text: Say.SearchIsSeen(), actions: [begin] };
    return { title: Say.SearchTitle({ name }), blocks: [block] };
  });
}
