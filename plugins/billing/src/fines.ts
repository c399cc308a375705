import { DeletingCharacter, SpeechCommands } from '@applejack/characters';
import { Refusal, type Actor, type Phrase } from '@applejack/core';
import { MINT, ReasonLabels, bankAccount } from '@applejack/economy';
import { PaydayEntries } from '@applejack/jobs';
import {
  Fine,
  FineCollected,
  FineWaived,
  Fined,
  Fining,
  WaiveFine,
  WaiveFines,
} from './contract.ts';
import type { Deps } from './deps.ts';
import * as Say from './messages.ts';
import { sharesOf, sumOf } from './purse.ts';
import { FineAged, Fines, type StoredFine } from './tables.ts';

const REASON = 'billing.fine';
const REFUND_REASON = 'billing.refund';
/** For one character, whether owed or recent. */
const MAX_FINES = 20;

/** The job in which a character may fine, if it is on duty in one. */
export function finingJobOf({ jobs, settings }: Deps, characterId: string): string | undefined {
  const job = jobs.dutyOf(characterId)?.job.id;
  return settings.finingJobs.find((each) => each === job);
}

/** How large a fine may be now, given the character's recent ones. */
export function largestFineFor({ settings, store }: Deps, characterId: string): number {
  const all = store.open(Fines).find('payer', characterId);
  const recent = sumOf(all.filter(({ isRecent, isWaived }) => isRecent && !isWaived));
  const left = all.length < MAX_FINES ? settings.maxRecentlyFined - recent : 0;
  return Math.max(0, Math.min(settings.maxFine, left));
}

/** Without a payer, it says whether the actor may waive fines at all. Nobody waives those of their own account. */
export function whyNotWaive(deps: Deps, actor: Actor, payerId?: string): Phrase | undefined {
  const { characters, conditions, jobs, permissions, settings } = deps;
  const { characterId, accountId } = actor;
  if (!permissions.has(actor, WaiveFines)) {
    if (
      characterId === undefined ||
      !settings.waivingJobs.some((job) => jobs.isOnDuty(characterId, job))
    )
      return Say.MayNotWaive();
    const hindrance = payerId === undefined ? undefined : conditions.whyNot(characterId);
    if (hindrance) return hindrance;
  }
  const isOwn = accountId !== undefined && characters.get(payerId ?? '')?.accountId === accountId;
  return isOwn ? Say.NotYourself() : undefined;
}

interface FineDesk {
  /** Takes what the payer has towards a fine, and gives how much that was. */
  collect(fine: StoredFine): number;
  forget(characterId: string): void;
}

export function serveFines(deps: Deps): FineDesk {
  const {
    characters,
    clock,
    commands,
    conditions,
    economy,
    events,
    notices,
    permissions,
    random,
    registries,
    settings,
    store,
    world,
  } = deps;
  const fines = store.open(Fines);

  function save(fine: StoredFine): void {
    if (fine.owed || fine.isRecent) fines.put(fine);
    else fines.delete(fine.id);
  }

  /** A guard that keeps the money from moving does not undo the fine. */
  function tryToTake(account: string, amount: number): boolean {
    try {
      store.transact(REASON, () => economy.transfer(account, MINT, amount, REASON));
      return true;
    } catch (error) {
      if (error instanceof Refusal && !error.isTemporary) return false;
      throw error;
    }
  }

  function collect(fine: StoredFine): number {
    const { id: billId, characterId } = fine;
    const shares = sharesOf(deps, characterId, fine.owed);
    const amount = sumOf(shares.filter((share) => tryToTake(share.account, share.amount)));
    if (!amount) return 0;
    const owed = fine.owed - amount;
    save({ ...fine, owed });
    events.publish(FineCollected, { billId, characterId, amount, owed });
    return amount;
  }

  const labels = registries.open(ReasonLabels);
  labels.add({ reason: REASON, label: Say.FineReason() });
  labels.add({ reason: REFUND_REASON, label: Say.RefundReason() });
  registries.open(SpeechCommands).add(Fine);
  permissions.declare(WaiveFines);

  commands.handle(Fine, ({ actor: { characterId: by }, input }) => {
    const { characterId, amount, reason } = input;
    const job = finingJobOf(deps, by);
    if (job === undefined) throw new Refusal(Say.MayNotFine());
    const { name, accountId } = characters.require(characterId);
    const officer = characters.require(by);
    if (accountId === officer.accountId) throw new Refusal(Say.NotYourself());
    // Jailing takes a suspect out of the officer's reach.
    if (!conditions.has(characterId, 'jailed')) world.requireReach(by, characterId);
    const largest = largestFineFor(deps, characterId);
    if (amount > largest)
      throw new Refusal(largest ? Say.TooMuch({ amount: largest }) : Say.FinedEnough({ name }));
    if (fines.count('recentOfficer', officer.accountId) >= settings.maxRecentFinesIssued)
      throw new Refusal(Say.TooManyFines());
    events.propose(Fining, { ...input, by, job });

    const fine = fines.put({
      id: random.id(),
      ...input,
      officerName: officer.name,
      officerAccountId: officer.accountId,
      atMs: clock.realNow(),
      owed: amount,
      isRecent: true,
      isWaived: false,
    });
    const billId = fine.id;
    clock.schedule(FineAged, {
      key: billId,
      afterMs: settings.recentSeconds * 1000,
      payload: billId,
    });
    events.publish(Fined, { billId, ...input, by, job });
    const news = { name: officer.name, amount };
    notices.toast(
      { characterId },
      reason ? Say.YouAreFinedFor({ ...news, reason }) : Say.YouAreFined(news),
      'warning',
    );
    notices.toast({ characterId: by }, Say.YouFined({ name, amount }));
    return { billId, owed: amount - collect(fine) };
  });

  commands.handle(WaiveFine, ({ actor, input: { characterId, billId } }) => {
    const reason = whyNotWaive(deps, actor, characterId);
    if (reason) throw new Refusal(reason);
    const fine = fines
      .find('payer', characterId)
      .filter(({ id, isWaived }) => !isWaived && id === (billId ?? id))
      .sort((a, b) => a.atMs - b.atMs)
      .at(-1);
    if (!fine) throw new Refusal(Say.NoFine());
    const amount = fine.amount - fine.owed;
    if (amount) economy.transfer(MINT, bankAccount(characterId), amount, REFUND_REASON);
    save({ ...fine, owed: 0, isWaived: true });
    events.publish(FineWaived, {
      billId: fine.id,
      characterId,
      amount,
      by: actor.characterId ?? null,
    });
    notices.toast({ characterId }, Say.Waived({ amount: fine.amount }), 'success');
  });

  clock.handle(FineAged, (id) => {
    const fine = fines.get(id);
    if (fine) save({ ...fine, isRecent: false });
  });

  registries.open(PaydayEntries).add((characterId) => {
    const amount = fines.find('payer', characterId).reduce((sum, fine) => sum + collect(fine), 0);
    if (amount) notices.toast({ characterId }, Say.Collected({ amount }), 'warning');
  });

  events.subscribe(DeletingCharacter, ({ characterId, isByPlayer, cancel }) => {
    if (isByPlayer && fines.find('payer', characterId).some(({ owed }) => owed))
      cancel(Say.CannotDelete());
  });

  return {
    collect,
    forget(characterId): void {
      for (const { id } of fines.find('payer', characterId)) {
        fines.delete(id);
        clock.cancel(FineAged, id);
      }
    },
  };
}
