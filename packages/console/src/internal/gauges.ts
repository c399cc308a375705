import { Gauges } from '../contract.ts';
import type { GaugeReader, GaugeReading } from '../services.ts';
import type { Deps } from './deps.ts';

export function createGaugeReader({ registries }: Deps): GaugeReader {
  const gauges = registries.open(Gauges);
  return {
    read(): GaugeReading[] {
      const readings: GaugeReading[] = [];
      gauges.forEachIsolated((gauge) => {
        const { name, description } = gauge;
        const value = gauge.read();
        if (!Number.isFinite(value))
          throw new TypeError(`The gauge ${name} gave no finite number.`);
        readings.push({ name, description, value });
      });
      return readings;
    },
  };
}
