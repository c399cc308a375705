import { definePanel } from '@applejack/core';
import { WalletView } from '../contract.ts';
import type { Deps } from './deps.ts';
import { AmountText, WalletTitle } from './messages.ts';

const WalletPanel = definePanel({ name: 'economy.wallet', title: WalletTitle(), area: 'name' });

export function showWallet({ economy, hud, views }: Deps): void {
  views.provide(WalletView, ({ actor }) => ({ cash: economy.cashOf(actor.characterId) }));

  hud.register(WalletPanel, ({ actor }) => [
    { type: 'text', text: AmountText({ amount: economy.cashOf(actor.characterId) }) },
  ]);
}
