import { Content, Registries, Store, type Resolved } from '@applejack/core';
import { Items } from '../services.ts';

/** Everything that this module uses. */
export const Deps = {
  content: Content,
  items: Items,
  registries: Registries,
  store: Store,
};
export type Deps = Resolved<typeof Deps>;
