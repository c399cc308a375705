import type { StateParts } from '../state/parts.ts';
import type { Access } from './access.ts';
import type { CallerQueues } from './caller-queues.ts';
import type { CommandHandlers } from './commands/handlers.ts';
import type { CpuBudget } from './cpu-budget.ts';
import type { Outcomes } from './outcomes.ts';
import type { RateLimit } from './rate-limit.ts';
import type { Backlog } from './views/backlog.ts';

/** The shared parts of this layer and those below. Each user picks the few that it needs. */
export interface RequestParts extends StateParts {
  readonly access: Access;
  readonly backlog: Backlog;
  readonly budget: CpuBudget;
  readonly callerQueues: CallerQueues;
  readonly handlers: CommandHandlers;
  readonly outcomes: Outcomes;
  readonly queryBudget: CpuBudget;
  readonly rateLimit: RateLimit;
  /** For keyed commands that are past the first limit, since each may be looked up on disk. */
  readonly retryRateLimit: RateLimit;
  /** Counts reads and new watches. A watch's updates only cost its caller's time. */
  readonly viewRateLimit: RateLimit;
}
