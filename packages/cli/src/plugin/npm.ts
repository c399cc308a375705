import { BadInput } from '@applejack/core';
import spawn from 'cross-spawn';

/** Runs npm with no shell, and lets no package's install script run. */
export function npm(folder: string, command: string, ...parameters: string[]): void {
  const flags = ['--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
  const { status, stderr, error } = spawn.sync('npm', [command, ...flags, ...parameters], {
    cwd: folder,
    encoding: 'utf8',
  });
  if (status !== 0)
    throw new BadInput(
      `npm ${command} failed, and nothing was changed.\n${error?.message ?? stderr.trim()}`,
    );
}
