import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { BadInput } from '@applejack/core';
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
    await rm(staging, { recursive: true, force: true });
  }
}
