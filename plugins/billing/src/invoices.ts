import { SpeechCommands } from '@applejack/characters';
import { Refusal, type PayloadOf } from '@applejack/core';
import { ReasonLabels, cashAccount } from '@applejack/economy';
import { jobAccount, type Job } from '@applejack/jobs';
import {
  DeclineInvoice,
  InvoiceEnded,
  Invoiced,
  Invoicing,
  SendInvoice,
  SendJobInvoice,
} from './contract.ts';
import type { Deps } from './deps.ts';
import * as Say from './messages.ts';
import { sharesOf, sumOf } from './purse.ts';
import { InvoiceOver, Invoices, type Invoice } from './tables.ts';

const REASON = 'billing.invoice';

type Cause = PayloadOf<typeof InvoiceEnded>['cause'];

/** The job that a character is on duty in, if anyone can use its account. */
export function billingJobOf({ jobs }: Deps, characterId: string): Job | undefined {
  const duty = jobs.dutyOf(characterId);
  const hasAccount =
    duty && !duty.isDefault && duty.job.grades.some(({ accountRole }) => accountRole);
  return hasAccount ? duty.job : undefined;
}

interface InvoiceDesk {
  pay(invoice: Invoice): void;
  forget(characterId: string): void;
}

export function serveInvoices(deps: Deps): InvoiceDesk {
  const {
    characters,
    clock,
    commands,
    economy,
    events,
    notices,
    random,
    registries,
    settings,
    store,
    world,
  } = deps;
  const invoices = store.open(Invoices);

  // A character may have been deleted while the plugin was away.
  const nameOf = (characterId: string): string => characters.get(characterId)?.name ?? '';

  function close(invoice: Invoice, cause: Cause): void {
    const { id: billId, characterId, by, job, amount, reason } = invoice;
    invoices.put({ ...invoice, isOpen: false });
    events.publish(InvoiceEnded, { billId, characterId, by, job, amount, reason, cause });
  }

  function drop({ id }: Invoice): void {
    invoices.delete(id);
    clock.cancel(InvoiceOver, id);
  }

  function send(issue: PayloadOf<typeof Invoicing>): { billId: string } {
    const { characterId, by, amount } = issue;
    const { name, accountId } = characters.require(characterId);
    if (accountId === characters.require(by).accountId) throw new Refusal(Say.NotYourself());
    world.requireReach(by, characterId);
    if (amount > settings.maxInvoice)
      throw new Refusal(Say.TooMuch({ amount: settings.maxInvoice }));
    const theirs = invoices.find('payer', characterId);
    if (theirs.some((each) => each.by === by)) throw new Refusal(Say.TooSoon({ name }));
    if (theirs.filter(({ isOpen }) => isOpen).length >= settings.maxInvoices)
      throw new Refusal(Say.TooManyInvoices({ name }));
    events.propose(Invoicing, issue);

    const afterMs = settings.invoiceSeconds * 1000;
    const { id } = invoices.put({
      id: random.id(),
      ...issue,
      untilMs: clock.now() + afterMs,
      // One from a blocked player is never shown, and its sender is not told.
      isOpen: !deps.blocks.isBlocked(by, characterId),
    });
    clock.schedule(InvoiceOver, { key: id, afterMs, payload: id });
    events.publish(Invoiced, { billId: id, ...issue });
    notices.toast({ characterId: by }, Say.Sent({ name, amount }));
    return { billId: id };
  }

  registries.open(ReasonLabels).add({ reason: REASON, label: Say.InvoiceReason() });
  for (const command of [SendInvoice, SendJobInvoice]) registries.open(SpeechCommands).add(command);

  commands.handle(SendInvoice, ({ actor, input }) =>
    send({ ...input, by: actor.characterId, job: null }),
  );
  commands.handle(SendJobInvoice, ({ actor: { characterId: by }, input }) => {
    const job = billingJobOf(deps, by);
    if (!job) throw new Refusal(Say.NoJobAccount());
    return send({ ...input, by, job: job.id });
  });

  commands.handle(DeclineInvoice, ({ actor: { characterId }, input: { billId } }) => {
    const invoice = invoices.get(billId);
    if (!invoice?.isOpen || ![invoice.characterId, invoice.by].includes(characterId))
      throw new Refusal(Say.NoBill());
    const isSender = characterId === invoice.by;
    close(invoice, isSender ? 'withdrawn' : 'declined');
    if (!isSender)
      notices.toast(
        { characterId: invoice.by },
        Say.Declined({ name: nameOf(characterId) }),
        'warning',
      );
  });

  clock.handle(InvoiceOver, (id) => {
    const invoice = invoices.get(id);
    if (!invoice) return;
    if (invoice.isOpen) {
      close(invoice, 'lapsed');
      notices.toast({ characterId: invoice.by }, Say.Lapsed({ name: nameOf(invoice.characterId) }));
    }
    drop(invoice);
  });

  return {
    pay(invoice): void {
      const { characterId, by, job, amount } = invoice;
      const shares = sharesOf(deps, characterId, amount);
      if (sumOf(shares) < amount) throw new Refusal(Say.CannotAfford());
      const to = job === null ? cashAccount(by) : jobAccount(job);
      for (const share of shares) economy.transfer(share.account, to, share.amount, REASON);
      close(invoice, 'paid');
      drop(invoice);
      notices.toast({ characterId }, Say.YouPaid({ amount }), 'success');
      notices.toast(
        { characterId: by },
        Say.Paid({ name: nameOf(characterId), amount }),
        'success',
      );
    },

    forget(characterId): void {
      for (const invoice of [
        ...invoices.find('payer', characterId),
        ...invoices.find('sender', characterId),
      ]) {
        if (invoice.isOpen) close(invoice, 'lapsed');
        drop(invoice);
      }
    },
  };
}
