import type { Feature } from '../../kit/feature.ts';
import { t } from '../../kit/language.ts';
import { BankWindow, PayWindow } from './bank.tsx';

export const economy: Feature = {
  modules: ['economy'],
  windows: { 'economy.bank': BankWindow, 'economy.pay': PayWindow },
  tools: [{ window: 'economy.bank', key: 'B', icon: 'bank', label: t('Bank') }],
};
