import { definePanel, type Block, type FormField } from '@applejack/core';
import { jobName } from '@applejack/jobs';
import { Interactions, type Action } from '@applejack/world';
import { z } from 'zod';
import { Fine, SendInvoice, SendJobInvoice } from './contract.ts';
import type { Deps } from './deps.ts';
import { finingJobOf, largestFineFor } from './fines.ts';
import { billingJobOf } from './invoices.ts';
import * as Say from './messages.ts';

const MAX_REASON_LENGTH = SendInvoice.input.shape.reason.unwrap().maxLength ?? undefined;

const form = {
  display: 'window',
  size: 'narrow',
  input: z.object({ characterId: z.string().max(100) }),
} as const;
const InvoicePanel = definePanel({
  name: 'billing.new-invoice',
  title: Say.InvoiceLabel(),
  ...form,
});
const FinePanel = definePanel({ name: 'billing.new-fine', title: Say.FineLabel(), ...form });

const fieldsUpTo = (max: number): FormField[] => [
  { name: 'amount', label: Say.AmountLabel(), kind: 'money', min: 1, max, isRequired: true },
  { name: 'reason', label: Say.ReasonLabel(), kind: 'text', max: MAX_REASON_LENGTH },
];

/** Offers an invoice, and to the police a fine, for a character in reach. */
export function offerBills(deps: Deps): void {
  const { characters, conditions, hud, registries, settings } = deps;

  const payerBlock = (characterId: string): Block => ({
    type: 'rows',
    rows: [{ id: characterId, characterId, title: characters.require(characterId).name }],
  });

  hud.register(InvoicePanel, ({ actor, input }) => {
    const job = billingJobOf(deps, actor.characterId);
    const named = job && { job: jobName(job) };
    const action = {
      input,
      after: 'close',
      unavailable: conditions.whyNot(actor.characterId),
    } as const;
    return [
      payerBlock(input.characterId),
      { type: 'text', style: 'hint', text: named ? Say.JobInvoiceHint(named) : Say.InvoiceHint() },
      {
        ...action,
        type: 'form',
        label: Say.InvoiceLabel(),
        command: SendInvoice.name,
        fields: fieldsUpTo(settings.maxInvoice),
        alternatives: named && [
          { ...action, label: Say.JobInvoiceLabel(named), command: SendJobInvoice.name },
        ],
      },
    ];
  });

  hud.register(FinePanel, ({ actor, input }) => {
    if (finingJobOf(deps, actor.characterId) === undefined)
      return [{ type: 'text', style: 'note', text: Say.MayNotFine() }];
    const amount = largestFineFor(deps, input.characterId);
    const { name } = characters.require(input.characterId);
    if (!amount) return [{ type: 'text', style: 'note', text: Say.FinedEnough({ name }) }];
    return [
      payerBlock(input.characterId),
      { type: 'text', style: 'hint', text: Say.FineHint({ amount }) },
      {
        type: 'form',
        label: Say.FineLabel(),
        command: Fine.name,
        input,
        after: 'close',
        unavailable: conditions.whyNot(actor.characterId),
        fields: fieldsUpTo(amount),
      },
    ];
  });

  registries.open(Interactions).add({
    character(viewerId, characterId): Action[] {
      const input = { characterId };
      const invoice = { label: Say.InvoiceLabel(), panel: InvoicePanel, input };
      const fine = { label: Say.FineLabel(), panel: FinePanel, input };
      return finingJobOf(deps, viewerId) === undefined ? [invoice] : [fine, invoice];
    },
  });
}
