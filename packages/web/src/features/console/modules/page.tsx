import {
  ModuleQuery,
  ModulesQuery,
  ReloadPlugin,
  RestartPlugins,
  type Part,
} from '@applejack/console/contract';
import { DeliveriesQuery, DisablePlugin, EnablePlugin } from '@applejack/core';
import type { OutputOf } from '@applejack/client';
import type { JSX } from 'preact';
import { t } from '../../../kit/language.ts';
import type { Address } from '../address.ts';
import { useDesk, useQuery } from '../desk.ts';
import { Action } from '../action.tsx';
import { Back, Card, Facts, Loaded } from '../pieces.tsx';
import { duration, figure, moment } from '../formats.ts';
import { StuckQueue, isStuck, type Queue } from './deliveries.tsx';
import { Graph } from './graph.tsx';
import { stateName, toneOf } from './states.ts';

function Registrations({ registrations }: OutputOf<typeof ModuleQuery>): JSX.Element {
  const kinds = [...new Set(registrations.map(({ kind }) => kind))].sort();
  return (
    <div>
      {!kinds.length && <p class="hint">{t('Nothing.')}</p>}
      {kinds.map((kind) => {
        const own = registrations.filter((each) => each.kind === kind);
        return (
          <details key={kind}>
            <summary>
              {kind} <span class="hint">{own.length}</span>
            </summary>
            <ul class="code">
              {own.map(({ name, count }) => (
                <li>{count > 1 ? `${name} ×${count}` : name}</li>
              ))}
            </ul>
          </details>
        );
      })}
    </div>
  );
}

function Details({
  part,
  parts,
  queues,
  upMs,
}: {
  part: Part;
  parts: readonly Part[];
  queues: readonly Queue[];
  upMs: number;
}): JSX.Element {
  const { may, run, attempt } = useDesk();
  const details = useQuery(ModuleQuery, { id: part.id });
  const reload = (): void =>
    attempt(run(ReloadPlugin, { id: part.id }, t('{id} is being read again.', { id: part.id })));
  const switchOn = (): void =>
    attempt(run(EnablePlugin, { id: part.id }, t('{id} is switched on.', { id: part.id })));
  const dependents = parts.filter(({ dependsOn }) => dependsOn.includes(part.id));
  const cost = {
    time: duration(part.spentMs),
    share: figure(Math.round((part.spentMs / upMs) * 1e4) / 100),
  };
  return (
    <Card
      title={part.name}
      class="scrolls"
      tools={
        <>
          <span class={`badge ${toneOf(part)}`}>{stateName(part)}</span>
          {part.isPlugin && may(RestartPlugins) && <button onClick={reload}>{t('Reload')}</button>}
          {part.isSwitchedOff && <button onClick={switchOn}>{t('Switch on')}</button>}
          {part.isPlugin && !part.isSwitchedOff && (
            <Action
              label={t('Switch off')}
              title={t('Switch {id} off, and allow all that it guarded?', { id: part.id })}
              onSubmit={() =>
                run(DisablePlugin, { id: part.id }, t('{id} is switched off.', { id: part.id }))
              }
            />
          )}
        </>
      }
    >
      {part.reason !== null && <p class={`note code ${toneOf(part)}`}>{part.reason}</p>}
      {queues.map((queue) => (
        <StuckQueue key={queue.subscriber} queue={queue} />
      ))}
      <Facts
        facts={[
          [part.isPlugin ? t('Plugin') : t('Module'), `${part.id} ${part.version ?? ''}`],
          [t('Source'), part.source ?? ''],
          [t('Boot order'), String(part.bootOrder ?? '')],
          [t('Time spent'), part.bootOrder ? t('{time}, {share}% of uptime', cost) : ''],
          [t('Needs'), part.dependsOn.join(', ')],
          [t('Can use'), part.optionalDependsOn.join(', ')],
          [t('Needed by'), dependents.map(({ id }) => id).join(', ')],
        ]}
      />
      <Loaded reading={details}>
        {(value) => (
          <>
            <h3>{t('Registered')}</h3>
            <Registrations {...value} />
            {part.isPlugin && <h3>{t('History')}</h3>}
            <ol class="timeline" aria-label={t('History')}>
              {value.history.map((status) => (
                <li class={toneOf(status)}>
                  <strong>{stateName(status)}</strong> {status.version}{' '}
                  <time>{moment(status.atMs)}</time>
                  <p class="hint">{status.reason}</p>
                </li>
              ))}
            </ol>
          </>
        )}
      </Loaded>
    </Card>
  );
}

/** The graph, and the chosen part. With none chosen, it shows one that needs attention. */
export function ModulesPage({ address }: { address: Address }): JSX.Element {
  const stuck = useQuery(DeliveriesQuery, {}).value?.queues.filter(isStuck) ?? [];
  return (
    <Loaded reading={useQuery(ModulesQuery, {})}>
      {({ parts, upMs }) => {
        // The facts of a plugin that was removed are shown with the kernel's own.
        const holderOf = ({ owner }: Queue): string =>
          parts.some(({ id }) => id === owner) ? owner : 'core';
        const queuesOf = ({ id }: Part): Queue[] => stuck.filter((queue) => holderOf(queue) === id);
        const troubled = parts.filter(
          (part) => (part.reason !== null && !part.isOffByChoice) || queuesOf(part).length,
        );
        const sameSource = parts.filter(({ source }) => source === address.source);
        const chosen =
          [...sameSource, ...parts].find(({ id }) => id === address.id) ??
          sameSource[0] ??
          troubled[0] ??
          parts.findLast(({ state }) => state === 'Loaded');
        const pluginCount = parts.filter(({ isPlugin }) => isPlugin).length;
        return (
          <>
            <Card
              title={t('Modules and plugins')}
              class="fills list"
              tools={
                <>
                  <span class="hint">
                    {t('Modules: {modules} · Plugins: {plugins}', {
                      modules: parts.length - pluginCount,
                      plugins: pluginCount,
                    })}
                  </span>
                  <span class={`badge ${troubled.length ? 'bad' : 'good'}`}>
                    {troubled.length
                      ? t('In trouble: {count}', { count: troubled.length })
                      : t('None is in trouble')}
                  </span>
                </>
              }
            >
              <Graph parts={parts} chosen={chosen} troubled={troubled} />
              <p class="hint">
                {t(
                  'Each stands below what it needs, with its boot order and time spent. Plugins are rounded.',
                )}
              </p>
            </Card>
            {address.id !== undefined && <Back page="modules" />}
            {chosen && (
              <Details part={chosen} parts={parts} queues={queuesOf(chosen)} upMs={upMs} />
            )}
          </>
        );
      }}
    </Loaded>
  );
}
