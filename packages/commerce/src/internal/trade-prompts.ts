import { definePanel, type Block, type PanelAction, type Text } from '@applejack/core';
import { CancelTrade, DeclineTrade, RequestTrade, TradeView } from '../contract.ts';
import type { Deps } from './deps.ts';
import { AlreadyTrading } from './messages.ts';
import * as Say from './panel-messages.ts';
import { Requests } from './tables.ts';

const MAX_SHOWN_REQUESTS = 3;

const RequestsPanel = definePanel({
  name: 'commerce.requests',
  title: Say.TradeTitle(),
  area: 'prompts',
});

const prompt = (text: Text, ...actions: PanelAction[]): Block => ({ type: 'text', text, actions });

/** Shows who wants to trade, whose answer is awaited, and the way back to an open trade. */
export function showTradePrompts({ characters, hud, store, trades }: Deps): void {
  const requests = store.open(Requests);

  const named = (characterId: string): { name: string } => ({
    name: characters.require(characterId).name,
  });

  hud.register(RequestsPanel, ({ actor: { characterId } }) => {
    const partnerId = trades.partnerOf(characterId);
    const asked = requests.get(characterId);
    const blocks = requests
      .find('to', characterId)
      .slice(0, MAX_SHOWN_REQUESTS)
      .map(({ id }) =>
        prompt(
          Say.WantsToTrade(named(id)),
          {
            label: Say.AcceptLabel(),
            command: RequestTrade.name,
            input: { to: id },
            unavailable: partnerId === undefined ? undefined : AlreadyTrading(),
          },
          {
            label: Say.DeclineLabel(),
            command: DeclineTrade.name,
            input: { characterId: id },
            isQuiet: true,
          },
        ),
      );
    if (asked) {
      const cancel = { label: Say.CancelLabel(), command: CancelTrade.name, isQuiet: true };
      blocks.push(prompt(Say.WaitingFor(named(asked.to)), cancel));
    }
    if (partnerId !== undefined) {
      const open = { label: Say.OpenLabel(), panel: TradeView.name };
      blocks.push(prompt(Say.TradingWith(named(partnerId)), open));
    }
    return blocks.length ? blocks : null;
  });
}
