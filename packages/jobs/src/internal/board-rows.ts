import type { PanelAction, PanelRow, Text } from '@applejack/core';
import { gradeName, jobName } from '../content.ts';
import { EndDuty, JoinJob, QuitJob, StartDuty } from '../contract.ts';
import type { Position } from '../services.ts';
import type { Deps } from './deps.ts';
import { JobFull } from './messages.ts';
import * as Say from './panel-messages.ts';
import { isFull } from './rules.ts';
import type { ShownBoard } from './views.ts';

function workerActions(
  { jobs }: Deps,
  { characterId, job, isDefault }: Position,
  isOnDuty: boolean,
  onDutyCount: number,
): PanelAction[] {
  if (isDefault) return [];
  const input = { job: job.id };
  const named = { job: jobName(job) };
  return [
    isOnDuty
      ? { label: Say.EndDutyLabel(), command: EndDuty.name, isQuiet: true }
      : {
          label: Say.StartDutyLabel(),
          command: StartDuty.name,
          input,
          unavailable: isFull(job, onDutyCount)
            ? JobFull(named)
            : jobs.whyNot({ characterId, job: job.id, step: 'go-on-duty' }),
        },
    {
      label: Say.QuitLabel(),
      command: QuitJob.name,
      input,
      ask: Say.AskQuit(named),
      isQuiet: true,
    },
  ];
}

/** Every job, with the pay that the viewer would get. */
export function boardRows(deps: Deps, characterId: string, board: ShownBoard): PanelRow[] {
  const { directions, jobs } = deps;
  const away = directions.whyNot(characterId, board.place);
  return board.jobs.map(
    ({ id, name, description, takeHome, slots, onDutyCount, rejoinAtMs, whyNot }) => {
      const held = jobs.positionIn(characterId, id);
      const isOnDuty = jobs.isOnDuty(characterId, id);
      const terms: Text[] = [
        ...(isOnDuty ? [Say.OnDuty()] : []),
        ...(held && !held.isDefault ? [gradeName(held.job, held.grade)] : []),
        Say.PerPayday({ amount: takeHome }),
        ...(slots === null ? [] : [Say.SlotsTaken({ taken: onDutyCount, slots })]),
      ];
      const take = {
        label: Say.TakeLabel(),
        command: JoinJob.name,
        input: { job: id },
        unavailable: whyNot?.message ?? away,
      };
      return {
        id,
        title: name,
        details: [description, held ? '' : (whyNot?.message ?? '')].filter(Boolean),
        untilMs: held ? undefined : (rejoinAtMs ?? undefined),
        tags: terms.map((text) => ({ text, mood: 'good' })),
        isChosen: isOnDuty,
        actions: held ? workerActions(deps, held, isOnDuty, onDutyCount) : [take],
      };
    },
  );
}
