import { writeFile } from 'node:fs/promises';
import { Session } from 'node:inspector/promises';
import type { Task } from '../task.ts';

/** Runs the measured part of a trial, under the CPU profiler if the task asks for it. */
export async function profiled<T>({ profile }: Task, work: () => Promise<T>): Promise<T> {
  if (profile === undefined) return work();
  const session = new Session();
  session.connect();
  await session.post('Profiler.enable');
  await session.post('Profiler.start');
  const result = await work();
  await writeFile(profile, JSON.stringify((await session.post('Profiler.stop')).profile));
  return result;
}
