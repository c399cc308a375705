import { defineService } from '@applejack/core';

/** A gauge's value at one moment. */
export interface GaugeReading {
  readonly name: string;
  readonly description: string;
  readonly value: number;
}

/** Reads the entries of `Gauges`. */
export interface GaugeReader {
  /** Leaves out, and logs, a gauge that throws or gives no finite number. */
  read(): GaugeReading[];
}

export const GaugeReader = defineService<GaugeReader>('GaugeReader');
