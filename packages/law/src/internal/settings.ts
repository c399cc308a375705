import { defineConfig, type ConfigOf } from '@applejack/core';
import { z } from 'zod';

export const Seconds = z.number().min(1).max(1_000_000);
const PlaceName = z.string().min(1).max(100).nullable();

export const LawConfig = defineConfig({
  name: 'law',
  schema: z.object({
    warrantSeconds: z
      .object({ search: Seconds.default(60), arrest: Seconds.default(300) })
      .prefault({}),
    restraintSeconds: Seconds.default(300).describe('Restraints come off by themselves after this'),
    restrainedMetresPerSecond: z.number().min(0).max(100).default(2.5),
    searchSeconds: Seconds.default(60).describe('How long one search lasts'),
    sentenceSeconds: Seconds.default(300).describe('Only time in the world counts'),
    ramSeconds: Seconds.default(3),
    evidencePlace: PlaceName.default('police-station').describe('Null for anywhere'),
  }),
});

export type Settings = ConfigOf<typeof LawConfig>;

export const millisecondsIn = (seconds: number): number => Math.ceil(seconds * 1000);

/** A bare number in place of the options would be ignored, and the default used. */
export function checkOptions(options: unknown, example: string): void {
  if (typeof options !== 'object')
    throw new TypeError(`"options" must be an object, such as ${example}.`);
}
