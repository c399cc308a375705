import { EngineLogins } from '@applejack/accounts';
import { Characters, Presence } from '@applejack/characters';
import { CoreServices, type Resolved } from '@applejack/core';
import { Reports, Spectators, World } from '@applejack/world';

/** What the exchange uses. */
export const Deps = {
  ...CoreServices,
  characters: Characters,
  engineLogins: EngineLogins,
  presence: Presence,
  reports: Reports,
  spectators: Spectators,
  world: World,
};
export type Deps = Resolved<typeof Deps>;
