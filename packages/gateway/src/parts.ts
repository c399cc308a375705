import type { Kernel } from '@applejack/core/host';
import type { Registry } from 'prom-client';
import type { Attendance } from './attendance.ts';
import type { Callers } from './callers.ts';
import type { OwnerClaim } from './owner-claim.ts';

/** What the HTTP side and the socket side share. */
export interface GatewayParts {
  readonly kernel: Kernel;
  readonly attendance: Attendance;
  readonly callers: Callers;
  readonly metrics: Registry;
  readonly ownerClaim: OwnerClaim;
}
