import type { Block, PanelRow, Text } from '@applejack/core';
import { FileReport, HandleReports, ShowReports } from '../contract.ts';
import type { Deps } from './deps.ts';
import { MAX_TEXT_LENGTH } from './limits.ts';
import * as Say from './messages.ts';
import { HelpButton, HelpPanel, StaffPanel } from './panels.ts';
import { oldestFirst } from './reports.ts';
import { ReportRows, type Report } from './tables.ts';

export const threadOf = ({ text, replies }: Report): Block[] => [
  { type: 'text', text },
  ...replies.map(({ by, text: answer }): Block => ({
    type: 'text',
    style: 'note',
    text: Say.Answer({ name: by, text: answer }),
  })),
];

function stateOf({ isOpen, claimant }: Report): Text {
  if (!isOpen) return Say.Closed();
  return claimant ? Say.InHand() : Say.Waiting();
}

/** A player's side of reports. */
export function showHelp({ characters, commands, hud, permissions, store }: Deps): void {
  const reports = store.open(ReportRows);

  commands.handle(ShowReports, ({ actor }) => {
    const to = { characterId: actor.characterId };
    if (permissions.has(actor, HandleReports)) hud.open(to, StaffPanel, { tab: 'reports' });
    else hud.open(to, HelpPanel);
  });

  const button: Block[] = [
    {
      type: 'actions',
      actions: [{ label: Say.HelpTitle(), panel: HelpPanel.name, isQuiet: true }],
    },
  ];
  hud.register(HelpButton, () => button);

  hud.register(HelpPanel, ({ actor }) => {
    const own = oldestFirst(
      reports.find('account', characters.require(actor.characterId).accountId),
    );
    const rows = own.reverse().map((report): PanelRow => ({
      id: report.id,
      title: Say.ReportTitle({ report: report.id, name: report.name }),
      atMs: report.atMs,
      value: stateOf(report),
      blocks: threadOf(report),
    }));
    return [
      { type: 'text', style: 'hint', text: Say.HelpHint() },
      {
        type: 'form',
        label: Say.SendReport(),
        command: FileReport.name,
        fields: [
          {
            name: 'text',
            label: Say.WhatHappened(),
            kind: 'paragraph',
            max: MAX_TEXT_LENGTH,
            isRequired: true,
          },
        ],
      },
      ...(rows.length ? [{ type: 'rows', rows } as const] : []),
    ];
  });
}
