import { defineClient } from '@applejack/ui';
import { TradeWindow } from './trade.tsx';

export default defineClient({ windows: { 'commerce.trade': TradeWindow } });
