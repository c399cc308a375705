import type { CharacterData } from '@applejack/characters';
import { Refusal } from '@applejack/core';
import { PayBill } from './contract.ts';
import type { Deps } from './deps.ts';
import { serveFines } from './fines.ts';
import { serveInvoices } from './invoices.ts';
import { CannotAfford, CannotTravel, NoBill, YouPaid } from './messages.ts';
import { Fines, Invoices } from './tables.ts';

/** Serves both kinds of bill, and the command that pays either. */
export function serveBills(deps: Deps): CharacterData {
  const { commands, notices, store } = deps;
  const fines = store.open(Fines);
  const invoices = store.open(Invoices);
  const fineDesk = serveFines(deps);
  const invoiceDesk = serveInvoices(deps);

  commands.handle(PayBill, ({ actor: { characterId }, input: { billId } }) => {
    const [invoice, fine] = [invoices.get(billId), fines.get(billId)];
    if (invoice?.isOpen && invoice.characterId === characterId) invoiceDesk.pay(invoice);
    else if (fine?.owed && fine.characterId === characterId) {
      const amount = fineDesk.collect(fine);
      if (!amount) throw new Refusal(CannotAfford());
      notices.toast({ characterId }, YouPaid({ amount }), 'success');
    } else throw new Refusal(NoBill());
  });

  return {
    owner: 'billing',
    // Bills are owed to this town and its people.
    luggage: 'stays',
    whyNotTravel: (id) =>
      fines.find('payer', id).some(({ owed }) => owed) ? CannotTravel() : undefined,
    characterIds: () =>
      [...fines.keys('payer'), ...invoices.keys('payer'), ...invoices.keys('sender')].map(String),
    deleted(characterId): void {
      fineDesk.forget(characterId);
      invoiceDesk.forget(characterId);
    },
  };
}
