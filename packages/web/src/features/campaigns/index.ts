import { MyCampaignsView } from '@applejack/campaigns/contract';
import type { Feature } from '../../kit/feature.ts';
import { t } from '../../kit/language.ts';
import { useView } from '../../kit/session.ts';
import { CampaignsWindow } from './campaigns.tsx';

export const campaigns: Feature = {
  modules: ['campaigns'],
  windows: { 'campaigns.mine': CampaignsWindow },
  tools: [
    {
      window: 'campaigns.mine',
      key: 'G',
      icon: 'dice',
      label: t('Campaigns'),
      useCount: () =>
        useView(MyCampaignsView)?.campaigns.filter(({ role }) => role === 'invited').length,
    },
  ],
};
