import { ReasonLabels } from '@applejack/economy';
import { Advertise, ChatStatusView } from '../contract.ts';
import { advertPriceOf } from './advert-price.ts';
import { readyAtMs } from './cooldowns.ts';
import type { Deps } from './deps.ts';
import { Advert } from './messages.ts';

export function showStatus(deps: Deps): void {
  const { characters, clock, jobs, registries, views } = deps;
  views.provide(ChatStatusView, ({ actor: { characterId } }) => {
    const { accountId } = characters.require(characterId);
    return {
      hasRadio: jobs.dutyOf(characterId)?.isDefault === false,
      advertPrice: advertPriceOf(deps, characterId),
      advertReadyAtMs: readyAtMs(clock, accountId, 'advert') ?? null,
      oocReadyAtMs: readyAtMs(clock, accountId, 'ooc') ?? null,
    };
  });
  registries.open(ReasonLabels).add({ reason: Advertise.name, label: Advert() });
}
