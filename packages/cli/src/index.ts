import { inspect } from 'node:util';
import { BadInput } from '@applejack/core';
import { CommanderError } from 'commander';
import { createProgram } from './program.ts';
import { complain } from './terminal.ts';

/** Runs the `applejack` command with these arguments, and resolves to its exit status. */
export async function run(parameters: readonly string[]): Promise<number> {
  try {
    await createProgram().parseAsync(parameters, { from: 'user' });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode;
    const isTheSystems = error instanceof Error && 'syscall' in error;
    complain(error instanceof BadInput || isTheSystems ? error.message : inspect(error));
    return 1;
  }
}
