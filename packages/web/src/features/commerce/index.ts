import type { Feature } from '../../kit/feature.ts';
import { ShopWindow } from './shop.tsx';
import { TradeRequests } from './trade-requests.tsx';
import { TradeWindow } from './trade.tsx';

export const commerce: Feature = {
  modules: ['commerce'],
  windows: { 'commerce.shop': ShopWindow, 'commerce.trade': TradeWindow },
  hud: { prompts: TradeRequests },
};
