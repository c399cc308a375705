import { posix } from 'node:path';
import { problemAt, suggest, type Problem, type SourceDocument } from '@applejack/core';
import type { Asset } from '@applejack/core/host';
import type { ServerSettings } from '../settings.ts';

/** What is wrong with `server.logo` and `server.backdrop`, if they name no picture in the town's `public/`. */
export function pictureProblems(
  document: SourceDocument,
  { logo, backdrop }: ServerSettings,
  assets: readonly Asset[],
): Problem[] {
  const names = assets.flatMap(({ kind, name }) => (kind === 'picture' ? (name ?? []) : []));
  return Object.entries({ logo, backdrop }).flatMap(([setting, name]) => {
    if (name === undefined || names.includes(name)) return [];
    const message = `there is no picture "${name}" in public/.${suggest(posix.basename(name), names)}`;
    return problemAt(document, ['server', setting], message);
  });
}
