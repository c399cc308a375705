import { CharactersModule, syncCharacterData, type CharacterData } from '@applejack/characters';
import { Plugin, type ServiceResolver } from '@applejack/core';
import { JobsModule } from '@applejack/jobs';
import { LawModule } from '@applejack/law';
import { WorldModule } from '@applejack/world';
import { grantPowers } from './authority.ts';
import { Deps } from './deps.ts';
import { showDesk } from './desk.ts';
import { keepLaws } from './laws.ts';
import { keepLockdown } from './lockdown.ts';
import { serveRequests } from './requests.ts';
import { OfficialsConfig } from './settings.ts';

const requestsOf = (services: ServiceResolver): CharacterData =>
  serveRequests(services.resolve(Deps));

/** Police, a mayor, laws and lockdown. */
export default class Officials extends Plugin {
  static readonly settings = OfficialsConfig;
  readonly manifest = {
    id: 'officials',
    displayName: 'Officials',
    version: '1.1.0',
    author: 'Applejack',
    dependsOn: [],
    requiresFrameworkVersion: '^1.0.0',
  };
  override readonly dependsOn = [CharactersModule, JobsModule, LawModule, WorldModule];

  override initialize(services: ServiceResolver): void {
    const deps = services.resolve(Deps);
    grantPowers(deps);
    services.once(requestsOf);
    keepLaws(deps);
    keepLockdown(deps);
    showDesk(deps);
    syncCharacterData(services, services.once(requestsOf));
  }
}
