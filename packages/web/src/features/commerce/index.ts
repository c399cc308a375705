import type { Feature } from '../../kit/feature.ts';
import { TradeWindow } from './trade.tsx';

export const commerce: Feature = {
  modules: ['commerce'],
  windows: { 'commerce.trade': TradeWindow },
};
