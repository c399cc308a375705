import { MONEY_SUPPLY, SeriesQuery } from '@applejack/console/contract';
import { InspectMoney, SupplyView } from '@applejack/economy/contract';
import type { JSX } from 'preact';
import { money, shortMoney } from '../../../kit/money.ts';
import { linkTo, type Address } from '../address.ts';
import { useDesk, useQuery, useRead } from '../desk.ts';
import { Card, Loaded } from '../pieces.tsx';
import { duration, figure, say } from '../words.ts';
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
                    {flow.reason === '*' ? say('All other reasons') : flow.reason.slice(0, 36)}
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
            <p class="hint">{say('Nothing.')}</p>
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
      <nav aria-label={say('Span')}>
        <a href={linkTo({ page: 'charts' })} aria-current={span === 'hour'}>
          {say('Last hour')}
        </a>
        <a href={linkTo({ page: 'charts', span: 'day' })} aria-current={span === 'day'}>
          {say('Last day')}
        </a>
        <span class="hint">
          {say('The lines start afresh when the server does.')}{' '}
          {may(InspectMoney) && say('Sources and sinks are for all time.')}
        </span>
      </nav>
      <Loaded reading={useQuery(SeriesQuery, { span }, EVERY_MS)}>
        {({ samples, gauges }) => (
          <>
            {gauges.some(({ name }) => name === MONEY_SUPPLY) && (
              <LineChart
                title={say('Money supply')}
                samples={samples}
                format={shortMoney}
                lines={[{ label: '', of: (sample): number | undefined => sample.money }]}
              />
            )}
            {may(InspectMoney) && <Flows way="minted" title={say('Sources')} />}
            {may(InspectMoney) && <Flows way="burned" title={say('Sinks')} />}
            <LineChart
              title={say('Players online')}
              samples={samples}
              format={figure}
              lines={[{ label: '', of: ({ players }): number => players }]}
            />
            {(['tick', 'commit'] as const).map((what) => (
              <LineChart
                title={what === 'tick' ? say('Tick time') : say('Commit latency')}
                samples={samples}
                format={duration}
                lines={[
                  { label: say('mean'), of: (sample): number | undefined => sample[what]?.meanMs },
                  { label: say('worst'), of: (sample): number | undefined => sample[what]?.maxMs },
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
