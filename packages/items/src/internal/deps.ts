import { CoreServices, type Resolved } from '@applejack/core';
import { Items } from '../services.ts';

/** What this module uses. */
export const Deps = { ...CoreServices, items: Items };
export type Deps = Resolved<typeof Deps>;
