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
    pausedWarrantSeconds: z
      .object({ search: Seconds.default(1800), arrest: Seconds.default(604_800) })
      .prefault({})
      .describe('How long a warrant waits for a subject who is away'),
    restraintSeconds: Seconds.default(300).describe('Restraints come off by themselves after this'),
    restrainedMetresPerSecond: z.number().min(0).max(100).default(2.5),
    searchSeconds: Seconds.default(60).describe('How long one search lasts'),
    sentenceSeconds: Seconds.default(300).describe('Only time in the world counts'),
    minSentenceSeconds: Seconds.default(60).describe('The least that an officer may choose'),
    maxSentenceSeconds: Seconds.default(900).describe('The most that an officer may choose'),
    ramSeconds: Seconds.default(3),
    evidencePlace: PlaceName.default('police-station').describe('Null for anywhere'),
  }),
});

export type Settings = ConfigOf<typeof LawConfig>;

/** The lengths that an officer may choose between. They always take in the usual sentence. */
export function sentenceLimits(settings: Settings): { min: number; max: number } {
  const { minSentenceSeconds, maxSentenceSeconds, sentenceSeconds } = settings;
  return {
    min: Math.min(minSentenceSeconds, sentenceSeconds),
    max: Math.max(maxSentenceSeconds, sentenceSeconds),
  };
}

export const millisecondsIn = (seconds: number): number => Math.ceil(seconds * 1000);

/** A bare number in place of the options would be ignored, and the default used. */
export function checkOptions(options: unknown, example: string): void {
  if (typeof options !== 'object')
    throw new TypeError(`"options" must be an object, such as ${example}.`);
}
