import { Refusal, definePanel, defineTimer } from '@applejack/core';
import { z } from 'zod';
import {
  EndLockdown,
  LockdownEnded,
  LockdownStarted,
  StartLockdown,
  StartingLockdown,
} from './contract.ts';
import type { Deps } from './deps.ts';
import {
  Lifted,
  LockdownOff,
  LockdownOn,
  LockdownTitle,
  LockdownTooSoon,
  StayHome,
  TimeLeftLabel,
} from './messages.ts';
import { requireMayor } from './offices.ts';
import { Lockdowns, TOWN } from './tables.ts';

const PhaseOver = defineTimer({ name: 'officials.lockdown-phase-over', payload: z.null() });
const LockdownPanel = definePanel({ name: 'officials.lockdown', title: LockdownTitle() });

export function keepLockdown(deps: Deps): void {
  const { clock, commands, events, hud, jobs, notices, store } = deps;
  const { lockdownSeconds, lockdownCooldownSeconds } = deps.settings;
  const lockdowns = store.open(Lockdowns);

  function enterPhase(isInForce: boolean): void {
    const afterMs = (isInForce ? lockdownSeconds : lockdownCooldownSeconds) * 1000;
    lockdowns.put({ id: TOWN, isInForce, untilMs: clock.now() + afterMs });
    clock.schedule(PhaseOver, { key: TOWN, afterMs, payload: null });
  }

  function lift(by: string | null): void {
    enterPhase(false);
    events.publish(LockdownEnded, { by });
    notices.toast('everyone', Lifted());
  }

  commands.handle(StartLockdown, ({ actor: { characterId: by } }) => {
    requireMayor(jobs, by);
    const last = lockdowns.get(TOWN);
    if (last) throw new Refusal(last.isInForce ? LockdownOn() : LockdownTooSoon());
    events.propose(StartingLockdown, { by });
    enterPhase(true);
    events.publish(LockdownStarted, { by });
    notices.toast('everyone', StayHome(), 'warning');
  });

  commands.handle(EndLockdown, ({ actor: { characterId: by } }) => {
    requireMayor(jobs, by);
    if (!lockdowns.get(TOWN)?.isInForce) throw new Refusal(LockdownOff());
    lift(by);
  });

  clock.handle(PhaseOver, () => {
    if (lockdowns.get(TOWN)?.isInForce) lift(null);
    else lockdowns.delete(TOWN);
  });

  hud.register(LockdownPanel, () => {
    const lockdown = lockdowns.get(TOWN);
    if (!lockdown?.isInForce) return null;
    const drift = { perSecond: -1, atMs: lockdown.untilMs - lockdownSeconds * 1000 };
    return [
      { type: 'text', text: StayHome() },
      { type: 'bar', label: TimeLeftLabel(), value: lockdownSeconds, max: lockdownSeconds, drift },
    ];
  });
}
