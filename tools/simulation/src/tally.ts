import type { CommandDefinition, Json, Outcome } from '@applejack/core';

/** What can go wrong around the game. */
export const MISHAPS = [
  'crashes',
  'restarts',
  'lost writes',
  'failed writes that landed',
  'slow writes',
  'disconnects',
  'retries',
  'plugin reloads',
  'plugin removals',
] as const;
type Mishap = (typeof MISHAPS)[number];

/** Counts what happened in a run. */
export class Tally {
  readonly mishaps: Partial<Record<Mishap, number>> = {};
  successCount = 0;
  /** The commands that have not yet succeeded, each with the codes that refused it. */
  readonly unplayed = new Map<string, Set<string>>();
  readonly commands = new Map<string, CommandDefinition>();

  expect(commands: readonly CommandDefinition[]): void {
    for (const command of commands) {
      this.commands.set(command.name, command);
      this.unplayed.set(command.name, new Set());
    }
  }

  note(mishap: Mishap): void {
    this.mishaps[mishap] = (this.mishaps[mishap] ?? 0) + 1;
  }

  noteOutcome(command: string, outcome: Outcome<Json>): void {
    if (outcome.ok) {
      this.successCount++;
      this.unplayed.delete(command);
    } else {
      this.unplayed.get(command)?.add(outcome.code);
    }
  }
}
