import { CommandGates, Refusal, RefusalStatuses } from '@applejack/core';
import { SpeakingRate, SpeechCommands } from '../services.ts';
import type { Deps } from './deps.ts';
import { SpeakingTooFast } from './messages.ts';

export function createSpeakingRate(deps: Deps): SpeakingRate {
  const { clock, store } = deps;
  const { linesPerMinute, lineBurst } = deps.settings;
  const costMs = 60_000 / linesPerMinute;
  /** A token bucket for each account, kept as the time at which it is full again. Least recent first. */
  const fullAtMs = new Map<string, number>();

  const owedMs = (accountId: string): number =>
    Math.max(0, (fullAtMs.get(accountId) ?? 0) - clock.now());

  function spend(accountId: string): void {
    const untilMs = clock.now() + owedMs(accountId) + costMs;
    fullAtMs.delete(accountId);
    fullAtMs.set(accountId, untilMs);
    for (const id of fullAtMs.keys()) {
      if (owedMs(id)) break;
      fullAtMs.delete(id);
    }
  }

  return {
    take({ accountId }): boolean {
      if (accountId === undefined) return true;
      if (owedMs(accountId) > costMs * (lineBurst - 1)) return false;
      store.afterCommit(() => {
        spend(accountId);
      });
      return true;
    },
  };
}

export function gateSpeech({ registries, speakingRate: rate }: Deps): void {
  const speech = registries.open(SpeechCommands);

  registries.open(RefusalStatuses).add({ code: SpeakingTooFast.key, status: 429 });
  let known: { all?: object; names: Set<string> } = { names: new Set() };
  registries.open(CommandGates).add((actor, { name }) => {
    const all = speech.all();
    if (all !== known.all) known = { all, names: new Set(all.map((command) => command.name)) };
    if (known.names.has(name) && !rate.take(actor)) throw new Refusal(SpeakingTooFast());
  });
}
