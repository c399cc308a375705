import { z } from 'zod';
import { defineService } from './services.ts';

/** What a file in `public/` is. */
export type AssetKind = 'picture' | 'sound';

/**
 * The schema of a content field that names a file in `public/`, such as `pear.svg`. The entry holds
 * the file's URL in its place. A name that matches no file is reported.
 */
export function asset(kind: AssetKind): z.ZodString {
  return z.string().meta({ assetKind: kind });
}

/** The pictures and sounds in the `public/` folders of the town and its plugins. */
export interface Assets {
  /**
   * The URL of a file, relative to the server's address. The town's file of that name comes first,
   * and then the plugin's own. `ownerId` looks in another plugin's folder in place of the caller's.
   * A URL that this gave is returned as it is. It changes when the file does, so do not store it.
   */
  url(name: string, ownerId?: string): string | undefined;
}
export const Assets = defineService<Assets>('Assets');
