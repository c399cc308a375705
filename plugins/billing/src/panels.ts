import {
  definePanel,
  type Actor,
  type Block,
  type PanelAction,
  type PanelRow,
} from '@applejack/core';
import { jobName } from '@applejack/jobs';
import { z } from 'zod';
import { DeclineInvoice, PayBill, ReadBills, WaiveFine } from './contract.ts';
import type { Deps } from './deps.ts';
import { whyNotWaive } from './fines.ts';
import * as Say from './messages.ts';
import { Fines, Invoices, type Invoice, type StoredFine } from './tables.ts';

const PAGE_SIZE = 10;

const BillsPanel = definePanel({
  name: 'billing.bills',
  title: Say.BillsTitle(),
  display: 'window',
  input: z.object({ offset: z.int().min(0).default(0) }),
});
const WaitingPanel = definePanel({ name: 'billing.waiting', title: Say.InvoicesTitle() });
const OwedPanel = definePanel({
  name: 'billing.owed',
  title: Say.FinesTitle(),
  area: 'status',
  order: 20,
});

const newestFirst = (a: StoredFine, b: StoredFine): number => b.atMs - a.atMs;

export function showBills(deps: Deps): void {
  const { characters, commands, conditions, hud, jobs, store, views } = deps;
  const fines = store.open(Fines);
  const invoices = store.open(Invoices);

  const nameOf = (characterId: string): string => characters.get(characterId)?.name ?? '';
  const openInvoices = (index: 'payer' | 'sender', characterId: string): Invoice[] =>
    invoices.find(index, characterId).filter(({ isOpen }) => isOpen);
  const townFines = views.memo(() => fines.all().toSorted(newestFirst));

  const payAction = (characterId: string, billId: string): PanelAction => ({
    label: Say.PayLabel(),
    command: PayBill.name,
    input: { billId },
    unavailable: conditions.whyNot(characterId, PayBill.tolerates),
  });

  function invoiceRow(viewerId: string, invoice: Invoice): PanelRow {
    const { id, characterId, by, amount, reason, untilMs } = invoice;
    const job = jobs.get(invoice.job ?? '');
    const details = [
      ...(reason ? [reason] : []),
      ...(job ? [Say.ForJob({ job: jobName(job) })] : []),
    ];
    const decline = { command: DeclineInvoice.name, input: { billId: id }, isQuiet: true };
    if (viewerId === by) {
      const title = Say.Sent({ name: nameOf(characterId), amount });
      return { id, title, details, untilMs, actions: [{ ...decline, label: Say.WithdrawLabel() }] };
    }
    const asked = { name: nameOf(by), amount };
    const pay = { ...payAction(viewerId, id), ask: Say.PayQuestion(asked) };
    return {
      id,
      title: Say.Asked(asked),
      details,
      untilMs,
      actions: [pay, { ...decline, label: Say.DeclineLabel() }],
    };
  }

  function fineRow({
    id,
    amount,
    owed,
    reason,
    atMs,
    officerName,
    isWaived,
  }: StoredFine): PanelRow {
    const settled = isWaived ? Say.WaivedTag() : Say.PaidTag();
    return {
      id,
      title: Say.FinedBy({ name: officerName }),
      details: reason ? [reason] : [],
      atMs,
      value: Say.Amount({ amount }),
      tags: [
        owed ? { text: Say.Owed({ amount: owed }), mood: 'bad' } : { text: settled, mood: 'good' },
      ],
    };
  }

  function ownFines(characterId: string): Block {
    const own = fines.find('payer', characterId).toSorted(newestFirst);
    const rows = own.map((fine) => ({
      ...fineRow(fine),
      actions: fine.owed ? [payAction(characterId, fine.id)] : [],
    }));
    const hint: Block[] = own.some(({ owed }) => owed)
      ? [{ type: 'text', style: 'hint', text: Say.OwedHint() }]
      : [];
    return {
      type: 'section',
      title: Say.FinesTitle(),
      blocks: [{ type: 'rows', rows, empty: Say.NoFines() }, ...hint],
    };
  }

  function finesToWaive(actor: Actor, offset: number): Block {
    const all = townFines('');
    const rows = all.slice(offset, offset + PAGE_SIZE).map((fine): PanelRow => {
      const { id: billId, characterId, amount, isWaived } = fine;
      const name = nameOf(characterId);
      const { title, details = [], ...row } = fineRow(fine);
      const waive = {
        label: Say.WaiveLabel(),
        command: WaiveFine.name,
        input: { characterId, billId },
        ask: Say.WaiveQuestion({ name, amount }),
        isQuiet: true,
        unavailable: whyNotWaive(deps, actor, characterId),
      };
      return {
        ...row,
        title: name,
        details: [...details, title],
        actions: isWaived ? [] : [waive],
      };
    });
    const page = { offset, size: PAGE_SIZE, total: all.length };
    return {
      type: 'section',
      title: Say.TownFinesTitle(),
      blocks: [{ type: 'rows', rows, page, empty: Say.NoFines() }],
    };
  }

  commands.handle(ReadBills, ({ actor: { characterId } }) => hud.open({ characterId }, BillsPanel));

  hud.register(BillsPanel, ({ actor, input: { offset } }) => {
    const { characterId } = actor;
    const rows = [
      ...openInvoices('payer', characterId),
      ...openInvoices('sender', characterId),
    ].map((invoice) => invoiceRow(characterId, invoice));
    return [
      {
        type: 'section',
        title: Say.InvoicesTitle(),
        blocks: [{ type: 'rows', rows, empty: Say.NoInvoices() }],
      },
      ownFines(characterId),
      ...(whyNotWaive(deps, actor) ? [] : [finesToWaive(actor, offset)]),
    ];
  });

  // The tool is there only for those who have something to see in it.
  hud.addTool(BillsPanel, {
    icon: 'bills.svg',
    order: 85,
    count({ actor }) {
      const own = fines.find('payer', actor.characterId);
      const due =
        own.filter(({ owed }) => owed).length + openInvoices('payer', actor.characterId).length;
      const hasSent = openInvoices('sender', actor.characterId).length > 0;
      const mayWaive = !whyNotWaive(deps, actor) && fines.size() > 0;
      return due || own.length || hasSent || mayWaive ? due : null;
    },
  });

  hud.register(WaitingPanel, ({ actor: { characterId } }) => {
    const rows = openInvoices('payer', characterId).map((invoice) =>
      invoiceRow(characterId, invoice),
    );
    return rows.length ? [{ type: 'rows', rows }] : null;
  });

  hud.register(OwedPanel, ({ actor: { characterId } }) => {
    const amount = fines.find('payer', characterId).reduce((sum, { owed }) => sum + owed, 0);
    return amount ? [{ type: 'text', style: 'alarm', text: Say.FinesOwed({ amount }) }] : null;
  });
}
