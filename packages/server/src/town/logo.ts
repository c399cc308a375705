import { problemAt, suggest, type Problem, type SourceDocument } from '@applejack/core';
import type { Asset } from '@applejack/core/host';
import type { ServerSettings } from '../settings.ts';

/** What is wrong with `server.logo`, if it names no picture in the town's `public/`. */
export function logoProblems(
  document: SourceDocument,
  { logo }: ServerSettings,
  assets: readonly Asset[],
): Problem[] {
  const names = assets.flatMap(({ kind, name }) => (kind === 'picture' ? (name ?? []) : []));
  if (logo === undefined || names.includes(logo)) return [];
  const message = `there is no picture "${logo}" in public/.${suggest(logo, names)}`;
  return [problemAt(document, ['server', 'logo'], message)];
}
