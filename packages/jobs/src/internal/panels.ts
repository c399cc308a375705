import { definePanel, type Block, type PanelAction } from '@applejack/core';
import { z } from 'zod';
import { JobKind, jobName, type Job } from '../content.ts';
import { Demote, Dismiss, Hire, JobBoardView, Promote } from '../contract.ts';
import { boardRows } from './board-rows.ts';
import type { Deps } from './deps.ts';
import { UnpaidWhileIdle } from './messages.ts';
import * as Say from './panel-messages.ts';
import { commands } from './rules.ts';
import { ROSTER_PAGE_SIZE, createJobReader, type ShownRoster } from './views.ts';

const BOARD_TAB = '';

const BoardPanel = definePanel({
  name: JobBoardView.name,
  title: Say.JobsTitle(),
  display: 'window',
  size: 'wide',
  input: z.object({
    roster: z.string().max(100).default(BOARD_TAB),
    offset: z.int().min(0).default(0),
  }),
});

const DutyPanel = definePanel({
  name: 'jobs.duty',
  title: Say.DutyTitle(),
  area: 'status',
  order: 20,
});

function bossActions(job: Job, worker: ShownRoster['workers'][number]): PanelAction[] {
  const common = { input: { job: job.id, characterId: worker.characterId }, isQuiet: true };
  const ask = Say.AskDismiss({ name: worker.name, job: jobName(job) });
  return [
    ...(worker.canPromote ? [{ ...common, label: Say.PromoteLabel(), command: Promote.name }] : []),
    ...(worker.canDemote ? [{ ...common, label: Say.DemoteLabel(), command: Demote.name }] : []),
    ...(worker.canDismiss
      ? [{ ...common, label: Say.DismissLabel(), command: Dismiss.name, ask }]
      : []),
  ];
}

function rosterBlocks(job: Job, { workers, total, canHire }: ShownRoster, offset: number): Block[] {
  const rows = workers.map((worker) => ({
    id: worker.characterId,
    characterId: worker.characterId,
    title: worker.name,
    details: [worker.grade.name, ...(worker.isOnDuty ? [Say.OnDuty()] : [])],
    actions: bossActions(job, worker),
  }));
  const hire: Block = {
    type: 'form',
    label: Say.HireLabel(),
    command: Hire.name,
    input: { job: job.id },
    fields: [
      { name: 'characterId', label: Say.PersonLabel(), kind: 'character', isRequired: true },
    ],
  };
  return [
    { type: 'rows', rows, empty: Say.NoWorkers(), page: { offset, size: ROSTER_PAGE_SIZE, total } },
    ...(canHire ? [hire] : []),
  ];
}

/** The job board with the rosters that the viewer may read, and the line that counts down to payday. */
export function showPanels(deps: Deps): void {
  const { content, directions, hud, jobs, payday } = deps;
  const definitions = content.open(JobKind);
  const { boardFor, rosterFor } = createJobReader(deps);

  hud.addTool(BoardPanel, { icon: 'tools/jobs.svg', key: 'J', order: 20 });

  hud.register(BoardPanel, ({ actor, input: { roster, offset } }) => {
    const { characterId } = actor;
    const duty = jobs.dutyOf(characterId);
    const readable = definitions
      .all()
      .filter(
        (job) =>
          jobs.positionIn(characterId, job.id)?.isDefault === false || commands(duty, job, 0),
      );
    const chosen = readable.find(({ id }) => id === roster);
    const tabs = [
      { value: BOARD_TAB, label: Say.BoardTab() },
      ...readable.map((job) => ({ value: job.id, label: jobName(job) })),
    ];
    const top: Block[] = readable.length
      ? [{ type: 'tabs', name: 'roster', chosen: chosen?.id ?? BOARD_TAB, tabs }]
      : [];
    if (chosen)
      return [
        ...top,
        ...rosterBlocks(chosen, rosterFor(actor, { job: chosen.id, offset }), offset),
      ];
    const board = boardFor(actor);
    return [
      ...top,
      ...directions.note(characterId, board.place),
      { type: 'rows', rows: boardRows(deps, characterId, board), empty: Say.NoJobs() },
    ];
  });

  hud.register(DutyPanel, ({ actor }) => {
    const duty = jobs.dutyOf(actor.characterId);
    if (!duty) return null;
    const job = jobName(duty.job);
    if (deps.presence.isIdle(actor.characterId))
      return [{ type: 'text', style: 'hint', text: UnpaidWhileIdle({ job }) }];
    const untilMs = payday.nextAtMs();
    return [
      {
        type: 'text',
        style: 'hint',
        text: untilMs === undefined ? job : Say.PaydayIn({ job }),
        untilMs,
      },
    ];
  });
}
