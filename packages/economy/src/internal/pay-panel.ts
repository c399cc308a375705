import { definePanel } from '@applejack/core';
import { Pay } from '../contract.ts';
import type { Deps } from './deps.ts';
import { PayCash } from './messages.ts';
import { AMOUNT } from './panel-fields.ts';
import * as Say from './panel-messages.ts';

const PayPanel = definePanel({
  name: Pay.name,
  title: PayCash(),
  display: 'window',
  size: 'narrow',
  input: Pay.input.pick({ to: true }),
});

export function showPayPanel({ characters, economy, hud, world }: Deps): void {
  hud.register(PayPanel, ({ actor: { characterId }, input: { to } }) => {
    const { name } = characters.require(to);
    const cash = economy.cashOf(characterId);
    const whyNotPay = cash ? economy.whyNotCharge(characterId, cash) : Say.NoCash();
    return {
      title: Say.PayTitle({ name }),
      blocks: [
        {
          type: 'form',
          label: PayCash(),
          command: Pay.name,
          input: { to },
          fields: [AMOUNT],
          unavailable: world.isInReach(characterId, to) ? whyNotPay : Say.TooFar({ name }),
          done: Say.PaidTo({ name }),
          after: 'close',
        },
        { type: 'text', style: 'hint', text: Say.CashCarried({ amount: cash }) },
      ],
    };
  });
}
