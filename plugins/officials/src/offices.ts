import { Refusal } from '@applejack/core';
import type { Jobs } from '@applejack/jobs';
import { COMMANDER, MAYOR, OFFICER } from './contract.ts';
import { MayorOnly } from './messages.ts';

export const OFFICIALS = [OFFICER, COMMANDER, MAYOR];
export const POLICE = [OFFICER, COMMANDER];
export const LEADERS = [COMMANDER, MAYOR];

export function servesAs(jobs: Jobs, characterId: string, offices: readonly string[]): boolean {
  return offices.some((office) => jobs.isOnDuty(characterId, office));
}

/** Those in the world who are not idle. */
export function allServingAs(jobs: Jobs, offices: readonly string[]): string[] {
  return offices.flatMap((office) => jobs.onDutyIn(office));
}

export function requireMayor(jobs: Jobs, characterId: string): void {
  if (!jobs.isOnDuty(characterId, MAYOR)) throw new Refusal(MayorOnly());
}
