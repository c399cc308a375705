import { defineMessage, type Text } from '@applejack/core';

type OfJob = Record<'job', Text>;

export const JobsTitle = defineMessage('jobs.panel.jobs-title', 'Jobs');
export const BoardTab = defineMessage('jobs.panel.board-tab', 'Job board');
export const NoJobs = defineMessage('jobs.panel.no-jobs', 'There are no jobs.');
export const OnDuty = defineMessage('jobs.panel.on-duty', 'On duty');
export const PerPayday = defineMessage<{ amount: number }>(
  'jobs.panel.per-payday',
  '${amount, number} a payday',
);
export const SlotsTaken = defineMessage<{ taken: number; slots: number }>(
  'jobs.panel.slots-taken',
  '{taken, number} of {slots, number} on duty',
);
export const TakeLabel = defineMessage('jobs.panel.take-label', 'Take the job');
export const StartDutyLabel = defineMessage('jobs.panel.start-duty-label', 'Go on duty');
export const EndDutyLabel = defineMessage('jobs.panel.end-duty-label', 'Go off duty');
export const QuitLabel = defineMessage('jobs.panel.quit-label', 'Quit');
export const AskQuit = defineMessage<OfJob>(
  'jobs.panel.ask-quit',
  'Quit your job as {job}? You lose your grade in it.',
);

export const NoWorkers = defineMessage('jobs.panel.no-workers', 'Nobody holds this job.');
export const PromoteLabel = defineMessage('jobs.panel.promote-label', 'Promote');
export const DemoteLabel = defineMessage('jobs.panel.demote-label', 'Demote');
export const DismissLabel = defineMessage('jobs.panel.dismiss-label', 'Dismiss');
export const AskDismiss = defineMessage<OfJob & { name: string }>(
  'jobs.panel.ask-dismiss',
  'Dismiss {name} as {job}?',
);
export const PersonLabel = defineMessage('jobs.panel.person-label', 'Character name');
export const HireLabel = defineMessage('jobs.panel.hire-label', 'Hire');

export const DutyTitle = defineMessage('jobs.panel.duty-title', 'Job');
export const PaydayIn = defineMessage<OfJob>('jobs.panel.payday-in', '{job} · next payday');
