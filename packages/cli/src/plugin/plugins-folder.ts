import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { BadInput } from '@applejack/core';
import { toError } from '@applejack/core/host';
import { SETTINGS_FILE } from '@applejack/server';

export function assertTown(folder: string): void {
  if (existsSync(join(folder, SETTINGS_FILE))) return;
  throw new BadInput(
    `${folder} is not a town: it has no ${SETTINGS_FILE}. Give the town's folder as the last argument.`,
  );
}

/** Lends a hidden folder beside the plugins. One rename from it shows a running server all or nothing. */
export async function withStaging<T>(
  town: string,
  use: (staging: string) => Promise<T>,
): Promise<T> {
  await mkdir(join(town, 'plugins'), { recursive: true });
  const staging = await mkdtemp(join(town, 'plugins', '.staging-'));
  try {
    return await use(staging);
  } finally {
    await rm(staging, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** Windows refuses while an editor, a terminal or a virus scanner has anything in it open. */
export async function move(from: string, to: string): Promise<void> {
  await rename(from, to).catch((error: unknown) => {
    throw new BadInput(
      `${from} cannot be moved (${toError(error).message}). Close whatever has it open, and try again.`,
    );
  });
}

/** Puts `staged` in the place of `target`, which goes `aside`, or comes back if that fails. */
export async function replace(target: string, staged: string, aside: string): Promise<void> {
  await move(target, aside);
  try {
    await move(staged, target);
  } catch (error) {
    await move(aside, target);
    throw error;
  }
}
