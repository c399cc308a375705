import type { Phrase } from '@applejack/core';
import type { RefusedReport, ReportedPosition, Reports } from '../../services.ts';
import type { Deps } from '../deps.ts';
import { Blocked, Carried, NotInWorld } from '../messages.ts';
import { pointOf, toHeading, type Point } from '../space/points.ts';
import { whyNotAt } from '../space/space.ts';
import type { MovementParts } from './parts.ts';
import type { Ticker } from './ticker.ts';

function isWellFormed({ x, y, z = 0, heading = 0, instance = '' }: ReportedPosition): boolean {
  return [x, y, z, heading].every(Number.isFinite) && typeof instance === 'string';
}

export function createReports(deps: Deps, movement: MovementParts, ticker: Ticker): Reports {
  const { clock, passengers, presence, store } = deps;
  const { bodyIndex, liveMap, motion, positions } = movement;

  /** Gives the point to move to, or the reason not to. */
  function judge(report: ReportedPosition): Point | Phrase {
    const { characterId, x, y, z } = report;
    if (!presence.isAttended(characterId)) return NotInWorld({ characterId });
    if (passengers.carrierOf(characterId) !== undefined) return Carried();
    if (deps.spectators.watchedBy(characterId) !== undefined) return Carried();
    if (!isWellFormed(report)) return Blocked();
    const instance = report.instance ?? positions.of(characterId).instance;
    const point = pointOf({ x, y, z, instance });
    return whyNotAt(deps, liveMap, point) ?? point;
  }

  return {
    lastAtMs: (characterId) => bodyIndex.get(characterId)?.reportedAtMs,

    apply(reports): RefusedReport[] {
      const refused: RefusedReport[] = [];
      const accepted: { characterId: string; to: Point; heading: number | undefined }[] = [];
      for (const report of reports) {
        const { characterId, heading } = report;
        const verdict = judge(report);
        if ('key' in verdict) refused.push({ characterId, code: verdict.key });
        else accepted.push({ characterId, to: verdict, heading: heading && toHeading(heading) });
      }
      store.afterCommit(() => {
        const nowMs = clock.now();
        const { version } = bodyIndex;
        for (const { characterId, to, heading } of accepted) {
          const body = bodyIndex.get(characterId);
          if (body) motion.report(body, to, heading, nowMs);
        }
        if (bodyIndex.version !== version) ticker.wake();
      });
      return refused;
    },
  };
}
