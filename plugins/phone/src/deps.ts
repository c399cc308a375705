import { Blocks, Characters } from '@applejack/characters';
import { CoreServices, type Resolved } from '@applejack/core';
import { Economy } from '@applejack/economy';
import { PhoneConfig } from './settings.ts';

/** What this plugin uses. */
export const Deps = {
  ...CoreServices,
  blocks: Blocks,
  characters: Characters,
  economy: Economy,
  settings: PhoneConfig,
};
export type Deps = Resolved<typeof Deps>;
