import { MyCampaignsView } from '@applejack/campaigns/contract';
import { ClaimBoxView } from '@applejack/inventory/contract';
import { LawStatusView } from '@applejack/law/contract';
import type { JSX } from 'preact';
import { t } from '../kit/language.ts';
import { useView } from '../kit/session.ts';
import { Icon, type IconName } from '../kit/icon.tsx';
import { useShortcut } from '../kit/keys.ts';
import { usePlay } from '../kit/play.ts';

interface Tool {
  readonly name: string;
  readonly key: string;
  readonly icon: IconName;
  readonly label: string;
  /** How many things wait there for the player. */
  readonly waiting?: number;
}

/** The windows that open from anywhere, each with its key. */
export function Toolbar(): JSX.Element {
  const { open, opened } = usePlay();
  const deliveries = useView(ClaimBoxView)?.total;
  const invitations = useView(MyCampaignsView)?.campaigns.filter(
    ({ role }) => role === 'invited',
  ).length;
  const records: Tool = {
    name: 'law.records',
    key: 'P',
    icon: 'badge',
    label: t('Police records'),
  };
  const tools: Tool[] = [
    {
      name: 'inventory.carried',
      key: 'I',
      icon: 'bag',
      label: t('Inventory'),
      waiting: deliveries,
    },
    { name: 'jobs.board', key: 'J', icon: 'work', label: t('Jobs') },
    { name: 'economy.bank', key: 'B', icon: 'bank', label: t('Bank') },
    { name: 'crafting.recipes', key: 'C', icon: 'tool', label: t('Crafting') },
    { name: 'vehicles.garage', key: 'V', icon: 'car', label: t('Vehicles') },
    { name: 'property.owned', key: 'H', icon: 'home', label: t('Property') },
    { name: 'campaigns.mine', key: 'G', icon: 'dice', label: t('Campaigns'), waiting: invitations },
    ...(useView(LawStatusView)?.canReadRecords ? [records] : []),
    { name: 'world.map', key: 'M', icon: 'map', label: t('Map') },
    { name: 'characters.current', key: 'O', icon: 'menu', label: t('Options') },
  ];
  const toggle = (name: string): void => open(opened?.name === name ? undefined : { name });

  useShortcut(({ code }) => {
    const tool = tools.find(({ key }) => code === `Key${key}`);
    if (tool) toggle(tool.name);
    return tool !== undefined;
  });

  return (
    <nav class="card toolbar" aria-label={t('Windows')}>
      {tools.map(({ name, key, icon, label, waiting }) => (
        <button
          key={name}
          class="quiet"
          aria-label={label}
          aria-keyshortcuts={key}
          aria-pressed={opened?.name === name}
          onClick={() => toggle(name)}
        >
          <Icon name={icon} />
          <small>{key}</small>
          {!!waiting && <mark>{waiting}</mark>}
        </button>
      ))}
    </nav>
  );
}
