import { BadInput } from '@applejack/core';
import { checkTown } from '@applejack/server';
import { say } from './terminal.ts';

export async function check(folder: string): Promise<void> {
  const { problems, warnings, plugins } = await checkTown(folder);
  for (const { id, state } of plugins) say(`${state.padEnd(8)} ${id}`);
  for (const warning of warnings) say(`Warning: ${warning}`);
  if (problems.length)
    throw new BadInput(
      [
        ...problems,
        `${problems.length} ${problems.length > 1 ? 'problems' : 'problem'} found.`,
      ].join('\n'),
    );
  say('Settings, content and plugins are in order.');
}
