import { Content, Registries, Store, type Resolved } from '@applejack/core';

/** Everything that this module uses. */
export const Deps = {
  content: Content,
  registries: Registries,
  store: Store,
};
export type Deps = Resolved<typeof Deps>;
