import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { BadInput } from '@applejack/core';
import spawn from 'cross-spawn';

/** Runs npm in a scratch folder with no shell, and lets no package's script run. */
export function npm(folder: string, command: string, ...parameters: string[]): void {
  // npm 10 runs a git package's `prepare` despite ignore-scripts, so it gets a shell that does nothing.
  const idleShell = resolve(folder, 'no-scripts');
  writeFileSync(idleShell, '#!/bin/sh\n', { mode: 0o700 });
  // npm starts another npm inside a git package. Only the environment outranks the .npmrc there.
  const settings = {
    npm_config_ignore_scripts: 'true',
    npm_config_script_shell: idleShell,
    npm_config_git: process.env.npm_config_git ?? 'git',
  };
  const inherited = Object.entries(process.env).filter(
    ([name]) => !Object.hasOwn(settings, name.toLowerCase()),
  );
  const flags = ['--no-audit', '--no-fund', '--loglevel=error'];
  const { status, stderr, error } = spawn.sync('npm', [command, ...flags, ...parameters], {
    cwd: folder,
    env: { ...Object.fromEntries(inherited), ...settings },
    encoding: 'utf8',
  });
  if (status !== 0)
    throw new BadInput(
      `npm ${command} failed, and nothing was changed.\n${error?.message ?? stderr.trim()}`,
    );
}
