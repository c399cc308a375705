import { CharactersModule, syncCharacterData } from '@applejack/characters';
import { Plugin, type ServiceResolver } from '@applejack/core';
import { JobsModule, LocalJobs } from '@applejack/jobs';
import { LawModule } from '@applejack/law';
import { WorldModule } from '@applejack/world';
import { keepAppointments } from './appointments.ts';
import { followArrests } from './arrests.ts';
import { grantPowers } from './authority.ts';
import { MAYOR } from './contract.ts';
import { Deps } from './deps.ts';
import { showDesk } from './desk.ts';
import { holdElections } from './elections/index.ts';
import { keepLaws } from './laws.ts';
import { keepLockdown } from './lockdown.ts';
import { serveRequests } from './requests.ts';
import { OfficialsConfig } from './settings.ts';

/** Police, an elected mayor, laws and lockdown. */
export default class Officials extends Plugin {
  static readonly settings = OfficialsConfig;
  readonly manifest = {
    id: 'officials',
    displayName: 'Officials',
    version: '1.1.0',
    author: 'Applejack',
    dependsOn: [],
    requiresFrameworkVersion: '^1.1.0',
  };
  override readonly dependsOn = [CharactersModule, JobsModule, LawModule, WorldModule];

  override initialize(services: ServiceResolver): void {
    const deps = services.resolve(Deps);
    grantPowers(deps);
    deps.registries.open(LocalJobs).add(MAYOR);
    keepAppointments(deps);
    keepLaws(deps);
    keepLockdown(deps);
    showDesk(deps);
    const parts = [serveRequests(deps), followArrests(deps), holdElections(deps)];
    syncCharacterData(services, {
      owner: 'officials',
      // Votes, terms and residence are this town's.
      luggage: 'stays',
      characterIds: () => parts.flatMap((part) => [...part.characterIds()]),
      deleted: (characterId) => parts.forEach((part) => part.deleted(characterId)),
    });
  }
}
