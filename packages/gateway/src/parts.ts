import type { ApiRoute, RefusalStatus, Registry } from '@applejack/core';
import type { Kernel } from '@applejack/core/host';
import type { PresenceTracker } from './presence-tracker.ts';
import type { Callers } from './callers.ts';
import type { LookFeed } from './look-feed.ts';
import type { Metrics } from './metrics.ts';

/** What the HTTP side and the socket side share. */
export interface GatewayParts {
  readonly kernel: Kernel;
  readonly presenceTracker: PresenceTracker;
  readonly callers: Callers;
  readonly looks: LookFeed;
  readonly metrics: Metrics;
  readonly routes: Registry<ApiRoute>;
  readonly statuses: Registry<RefusalStatus>;
}
