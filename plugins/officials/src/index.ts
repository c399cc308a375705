import { CharactersModule } from '@applejack/characters';
import { Plugin, type ConfigurationContext, type ServiceResolver } from '@applejack/core';
import { JobsModule } from '@applejack/jobs';
import { LawModule } from '@applejack/law';
import { WorldModule } from '@applejack/world';
import { grantPowers } from './authority.ts';
import { showDesk } from './desk.ts';
import { keepLaws } from './laws.ts';
import { keepLockdown } from './lockdown.ts';
import { serveRequests } from './requests.ts';
import { OfficialsConfig, type Settings } from './settings.ts';

/** Police, a mayor, laws and lockdown. */
export default class Officials extends Plugin {
  readonly manifest = {
    id: 'officials',
    displayName: 'Officials',
    version: '1.0.0',
    author: 'Applejack',
    dependsOn: [],
    requiresFrameworkVersion: '^1.0.0',
  };
  override readonly dependsOn = [CharactersModule, JobsModule, LawModule, WorldModule];
  #settings: Settings = OfficialsConfig.schema.parse({});

  override configure(context: ConfigurationContext): void {
    this.#settings = context.load(OfficialsConfig);
  }

  override initialize(services: ServiceResolver): void {
    grantPowers(services, this.#settings);
    serveRequests(services, this.#settings);
    keepLaws(services, this.#settings);
    keepLockdown(services, this.#settings);
    showDesk(services, this.#settings);
  }
}
