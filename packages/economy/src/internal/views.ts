import { Hud, Views, definePanel, type ServiceResolver } from '@applejack/core';
import { WalletView } from '../contract.ts';
import { Economy } from '../services.ts';
import { Dollars, WalletTitle } from './messages.ts';

const WalletPanel = definePanel({ name: 'economy.wallet', title: WalletTitle() });

export function showWallet(services: ServiceResolver): void {
  const economy = services.getRequiredService(Economy);

  services
    .getRequiredService(Views)
    .provide(WalletView, ({ actor }) => ({ cash: economy.cashOf(actor.characterId) }));

  services
    .getRequiredService(Hud)
    .register(WalletPanel, ({ actor }) => [
      { type: 'text', text: Dollars({ amount: economy.cashOf(actor.characterId) }) },
    ]);
}
