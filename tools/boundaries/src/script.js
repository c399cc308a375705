import { resolve } from 'node:path';
import { UnreadableWorkspace } from './workspace.js';

/**
 * Runs a script in the repository that holds this file, from whatever folder it was started.
 * @param {(root: string) => void | Promise<void>} script
 * @returns {Promise<void>}
 */
export async function runScript(script) {
  const root = resolve(import.meta.dirname, '../../..');
  process.chdir(root);
  try {
    await script(root);
  } catch (error) {
    if (!(error instanceof UnreadableWorkspace)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}
