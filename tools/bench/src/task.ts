import { z } from 'zod';

/** What a child process is to do. It is the child's only argument, as JSON. */
export const Task = z.object({
  name: z.string(),
  size: z.int(),
  /** How long to measure for, after a quarter as long of warming up. */
  durationMs: z.number(),
  /** How long a server of moving players runs before it is measured. */
  warmUpMs: z.number(),
  /** The child's own. */
  folder: z.string(),
  /** Where to write a CPU profile of the measured part. */
  profile: z.string().optional(),
});
export type Task = z.output<typeof Task>;

/** One measurement: the figure that is compared, and any others by name. */
export const Sample = z.object({ value: z.number() }).catchall(z.number());
export type Sample = z.output<typeof Sample>;

/** Fails a trial whose work was not really done. */
export function expectCount(what: string, actual: number, expected: number): void {
  if (actual !== expected) throw new Error(`${what}: expected ${expected}, and found ${actual}.`);
}
