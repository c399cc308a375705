import { Characters, Conditions, Presence, type CharacterData } from '@applejack/characters';
import { CoreServices, type Resolved } from '@applejack/core';
import { Jobs } from '@applejack/jobs';
import { Law } from '@applejack/law';
import { World } from '@applejack/world';
import { OfficialsConfig } from './settings.ts';

/** What this plugin uses. */
export const Deps = {
  ...CoreServices,
  characters: Characters,
  conditions: Conditions,
  jobs: Jobs,
  law: Law,
  presence: Presence,
  settings: OfficialsConfig,
  world: World,
};
export type Deps = Resolved<typeof Deps>;

/** What one part of the plugin stores about characters. */
export type Stored = Required<Pick<CharacterData, 'characterIds' | 'deleted'>>;
