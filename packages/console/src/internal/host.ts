import { Refusal, type ServiceResolver } from '@applejack/core';
import { BackupsQuery, Gauges, LogQuery, MONEY_SUPPLY, SeriesQuery } from '../contract.ts';
import { ConsoleHost } from '../ports.ts';
import type { Deps } from './deps.ts';
import { NoHost } from './messages.ts';

/** Gives the host's port, or refuses where there is none, as in `applejack check` or a test. */
export type RequireHost = () => ConsoleHost;

export function hostOf(services: ServiceResolver): RequireHost {
  const host = services.getService(ConsoleHost);
  return () => {
    if (!host) throw new Refusal(NoHost());
    return host;
  };
}

export function serveMonitoring({ queries, registries }: Deps, host: RequireHost): void {
  const gauges = registries.open(Gauges);
  queries.handle(BackupsQuery, () => host().backups());
  queries.handle(LogQuery, ({ input }) => Promise.resolve(host().log(input.after)));
  queries.handle(SeriesQuery, ({ input }) =>
    Promise.resolve({
      samples: host()
        .samples(input.span)
        .map((sample) => ({ ...sample, money: sample.gauges[MONEY_SUPPLY] })),
      gauges: gauges.all().map(({ name, description }) => ({ name, description })),
    }),
  );
}
