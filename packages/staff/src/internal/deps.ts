import { CoreServices, type Resolved } from '@applejack/core';
import { Staff } from '../services.ts';

/** What this module uses. */
export const Deps = {
  ...CoreServices,
  counts: Staff,
};
export type Deps = Resolved<typeof Deps>;
