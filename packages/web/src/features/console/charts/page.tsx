import { MONEY_SUPPLY, SeriesQuery } from '@applejack/console/contract';
import { InspectMoney, SupplyView } from '@applejack/economy/contract';
import type { JSX } from 'preact';
import { t } from '../../../kit/language.ts';
import { money, shortMoney } from '../../../kit/money.ts';
import { linkTo, type Address } from '../address.ts';
import { useDesk, useQuery, useRead } from '../desk.ts';
import { Card, Loaded } from '../pieces.tsx';
import { duration, figure } from '../formats.ts';
import { Backups } from './backups.tsx';
import { LineChart } from './line-chart.tsx';

const EVERY_MS = 5_000;
const ROW_HEIGHT = 34;

function Flows({ way, title }: { way: 'minted' | 'burned'; title: string }): JSX.Element {
  const reading = useRead(SupplyView, {}, EVERY_MS);
  const all = reading.value?.flows ?? [];
  const flows = all.filter((flow) => flow[way] > 0).sort((a, b) => b[way] - a[way]);
  const most = Math.max(1, ...all.flatMap(({ minted, burned }) => [minted, burned]));
  return (
    <Card
      title={title}
      class="scrolls"
      tools={<strong>{money(flows.reduce((sum, flow) => sum + flow[way], 0))}</strong>}
    >
      <Loaded reading={reading}>
        {() =>
          flows.length ? (
            <svg
              class={`bars ${way}`}
              height={flows.length * ROW_HEIGHT}
              role="group"
              aria-label={title}
            >
              {flows.map((flow, index) => (
                <g key={flow.reason} transform={`translate(0 ${index * ROW_HEIGHT})`}>
                  <text y="14">
                    {flow.reason === '*' ? t('All other reasons') : flow.reason.slice(0, 36)}
                  </text>
                  <text y="14" x="100%" text-anchor="end">
                    {money(flow[way])}
                  </text>
                  <rect
                    y="20"
                    height="7"
                    rx="3"
                    width={`${Math.max(1, (flow[way] / most) * 100)}%`}
                  />
                </g>
              ))}
            </svg>
          ) : (
            <p class="hint">{t('Nothing.')}</p>
          )
        }
      </Loaded>
    </Card>
  );
}

/** How the town and the server are doing. */
export function ChartsPage({ address }: { address: Address }): JSX.Element {
  const span = address.span === 'day' ? 'day' : 'hour';
  const { may } = useDesk();
  return (
    <>
      <Backups />
      <nav aria-label={t('Span')}>
        <a href={linkTo({ page: 'charts' })} aria-current={span === 'hour'}>
          {t('Last hour')}
        </a>
        <a href={linkTo({ page: 'charts', span: 'day' })} aria-current={span === 'day'}>
          {t('Last day')}
        </a>
        <span class="hint">
          {t('The lines start afresh when the server does.')}{' '}
          {may(InspectMoney) && t('Sources and sinks are for all time.')}
        </span>
      </nav>
      <Loaded reading={useQuery(SeriesQuery, { span }, EVERY_MS)}>
        {({ samples, gauges }) => (
          <>
            {gauges.some(({ name }) => name === MONEY_SUPPLY) && (
              <LineChart
                title={t('Money supply')}
                samples={samples}
                format={shortMoney}
                lines={[{ label: '', of: (sample): number | undefined => sample.money }]}
              />
            )}
            {may(InspectMoney) && <Flows way="minted" title={t('Sources')} />}
            {may(InspectMoney) && <Flows way="burned" title={t('Sinks')} />}
            <LineChart
              title={t('Players online')}
              samples={samples}
              format={figure}
              lines={[{ label: '', of: ({ players }): number => players }]}
            />
            {(['tick', 'commit'] as const).map((what) => (
              <LineChart
                title={what === 'tick' ? t('Tick time') : t('Commit latency')}
                samples={samples}
                format={duration}
                lines={[
                  { label: t('mean'), of: (sample): number | undefined => sample[what]?.meanMs },
                  { label: t('worst'), of: (sample): number | undefined => sample[what]?.maxMs },
                ]}
              />
            ))}
            {gauges
              .filter(({ name }) => name !== MONEY_SUPPLY)
              .map(({ name, description }) => (
                <LineChart
                  key={name}
                  title={description}
                  samples={samples}
                  format={figure}
                  lines={[{ label: '', of: (sample): number | undefined => sample.gauges[name] }]}
                />
              ))}
          </>
        )}
      </Loaded>
    </>
  );
}
