import type { Block, CharacterActor, PanelAction, PanelRow } from '@applejack/core';
import {
  Announce,
  ClaimReport,
  CloseReport,
  GoTo,
  GoToReport,
  HandleReports,
  MakeAnnouncements,
  ReplyToReport,
  SeeOnline,
  SendBack,
  ShowOnline,
} from '../contract.ts';
import type { Deps } from './deps.ts';
import { threadOf } from './help-panel.ts';
import { MAX_TEXT_LENGTH, PAGE_SIZE } from './limits.ts';
import * as Say from './messages.ts';
import type { FindOnline } from './online.ts';
import { StaffPanel } from './panels.ts';
import { mayRun, playerRow } from './player-panel.ts';
import { isAnothers, oldestFirst, playedBy } from './reports.ts';
import { ReportRows, Returns, type Report } from './tables.ts';

const TABS = [
  ['online', SeeOnline],
  ['reports', HandleReports],
  ['announce', MakeAnnouncements],
] as const;

const ANNOUNCE: Block = {
  type: 'form',
  label: Say.AnnounceLabel(),
  command: Announce.name,
  after: 'close',
  fields: [
    {
      name: 'text',
      label: Say.AnnouncementTitle(),
      kind: 'paragraph',
      max: MAX_TEXT_LENGTH,
      isRequired: true,
    },
  ],
};

/** A page that has emptied, or is from another tab, falls back to the first. */
function paged<T>(
  all: readonly T[],
  wanted: number,
  rowOf: (each: T) => PanelRow,
): Extract<Block, { type: 'rows' }> {
  const offset = wanted < all.length ? wanted : 0;
  return {
    type: 'rows',
    page: { offset, size: PAGE_SIZE, total: all.length },
    rows: all.slice(offset, offset + PAGE_SIZE).map(rowOf),
  };
}

function reportRow(deps: Deps, actor: CharacterActor, report: Report): PanelRow {
  const { id, name, atMs, claimant, nearby } = report;
  const input = { report: Number(id) };
  const isMine = claimant?.id === actor.id;
  const isFree = !isAnothers(deps, actor, report);
  const characterId = playedBy(deps, report.accountId);
  const actions: PanelAction[] = [];
  if (isFree && !isMine)
    actions.push({ label: Say.ClaimLabel(), command: ClaimReport.name, input });
  if (mayRun(deps, actor, GoTo))
    actions.push({
      label: Say.GoThereLabel(),
      command: GoToReport.name,
      input,
      after: 'close',
      isQuiet: true,
    });
  if (isFree)
    actions.push({ label: Say.CloseLabel(), command: CloseReport.name, input, isQuiet: true });
  const reply: Block = {
    type: 'form',
    label: Say.ReplyLabel(),
    command: ReplyToReport.name,
    input,
    fields: [
      {
        name: 'text',
        label: Say.AnswerField(),
        kind: 'text',
        max: MAX_TEXT_LENGTH,
        isRequired: true,
      },
    ],
  };
  return {
    id,
    characterId,
    title: Say.ReportTitle({ report: id, name }),
    atMs,
    details: nearby.length ? [Say.Nearby({ names: nearby.join(', ') })] : [],
    tags: claimant ? [{ text: Say.ClaimedBy({ name: claimant.name }) }] : [],
    actions,
    blocks: [...threadOf(report), ...(isMine ? [reply] : [])],
  };
}

export function showStaffPanel(deps: Deps, findOnline: FindOnline): void {
  const { commands, hud, permissions, store } = deps;
  const [reports, returns] = [store.open(ReportRows), store.open(Returns)];
  const tabsOf = (actor: CharacterActor): (typeof TABS)[number][0][] =>
    TABS.flatMap(([tab, permission]) => (permissions.has(actor, permission) ? tab : []));
  const openCountFor = (actor: CharacterActor): number =>
    permissions.has(actor, HandleReports) ? reports.count('open', 'open') : 0;

  commands.handle(ShowOnline, ({ actor: { characterId } }) =>
    hud.open({ characterId }, StaffPanel, { tab: 'online' }),
  );

  hud.addTool(StaffPanel, {
    icon: 'tools/staff.svg',
    order: 900,
    count: ({ actor }) => (tabsOf(actor).length ? openCountFor(actor) : null),
  });

  hud.register(StaffPanel, ({ actor, input }) => {
    const tabs = tabsOf(actor);
    if (!tabs.length) permissions.require(actor, SeeOnline);
    const wanted = input.tab ?? 'online';
    const chosen = tabs.find((tab) => tab === wanted) ?? tabs[0] ?? wanted;
    const labels = {
      online: Say.OnlineTab({ count: findOnline('').length }),
      reports: Say.ReportsTab({ count: openCountFor(actor) }),
      announce: Say.AnnounceLabel(),
    };
    const blocks: Block[] = [
      {
        type: 'tabs',
        name: 'tab',
        chosen,
        tabs: tabs.map((value) => ({ value, label: labels[value] })),
      },
    ];
    if (returns.get(actor.characterId) && mayRun(deps, actor, SendBack))
      blocks.push({
        type: 'button',
        label: Say.GoBackLabel(),
        command: SendBack.name,
        after: 'close',
        isQuiet: true,
      });

    if (chosen === 'announce') return [...blocks, ANNOUNCE];
    if (chosen === 'reports') {
      const open = oldestFirst(reports.find('open', 'open'));
      return [
        ...blocks,
        {
          ...paged(open, input.offset, (report) => reportRow(deps, actor, report)),
          empty: Say.NoReports(),
        },
      ];
    }
    return [
      ...blocks,
      {
        type: 'choice',
        name: 'text',
        label: Say.Search(),
        kind: 'text',
        initial: input.text,
        max: 64,
      },
      {
        ...paged(findOnline(input.text), input.offset, (player) => playerRow(deps, actor, player)),
        empty: Say.NobodyFound(),
      },
    ];
  });
}
