import {
  Clock,
  CommandGates,
  Refusal,
  Registries,
  Store,
  type ServiceResolver,
} from '@applejack/core';
import { SpeakingRate, SpeechCommands } from '../services.ts';
import { SpeakingTooFast } from './messages.ts';
import type { Settings } from './settings.ts';

export function createSpeakingRate(
  services: ServiceResolver,
  { linesPerMinute, lineBurst }: Settings,
): SpeakingRate {
  const clock = services.getRequiredService(Clock);
  const store = services.getRequiredService(Store);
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

export function gateSpeech(services: ServiceResolver): void {
  const rate = services.getRequiredService(SpeakingRate);
  const registries = services.getRequiredService(Registries);
  const speech = registries.open(SpeechCommands);

  registries.open(CommandGates).add((actor, { name }) => {
    const isSpeech = speech.all().some((command) => command.name === name);
    if (isSpeech && !rate.take(actor)) throw new Refusal(SpeakingTooFast());
  });
}
