import { once } from 'node:events';
import { relative, resolve, sep } from 'node:path';
import { watch } from 'chokidar';
import { SETTINGS_FILE } from '../town/settings-file.ts';

export interface TownWatch {
  /** Also watches these files, wherever they lie. */
  follow(paths: readonly string[]): void;
  close(): Promise<void>;
}

const WATCHED = new Set(['', SETTINGS_FILE, 'content', 'locales', 'public', 'plugins']);

/**
 * Calls `onChange` whenever something that the server reads may have changed. It does not say what.
 * Windows refuses to move a folder while one inside it is watched, so there the files are polled.
 * Otherwise a running server's plugins could be neither replaced nor removed.
 */
export async function watchTown(
  folder: string,
  onChange: () => void,
  onError: (error: unknown) => void,
  usePolling = process.platform === 'win32',
): Promise<TownWatch> {
  const followed = new Set<string>();
  const isRelevant = (path: string): boolean => {
    const [first = '', ...rest] = relative(folder, path).split(sep);
    return (
      // Chokidar gives forward slashes on every system.
      followed.has(resolve(path)) ||
      (WATCHED.has(first) && !rest.some((part) => part === 'node_modules' || part.startsWith('.')))
    );
  };

  const watcher = watch(folder, {
    ignoreInitial: true,
    atomic: false,
    ...(usePolling && { backend: 'polling' }),
    ignored: (path) => !isRelevant(path),
  });
  // The tidy events are throttled, and drop the last of two quick saves. The raw ones are all there.
  watcher.on('all', onChange).on('raw', onChange).on('error', onError);
  await once(watcher, 'ready').catch(() => undefined);

  return {
    follow(paths): void {
      for (const path of paths.filter((each) => !isRelevant(each))) {
        followed.add(path);
        watcher.add(path);
      }
    },
    close: () => watcher.close(),
  };
}
