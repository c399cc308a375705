import { CharactersModule, syncCharacterData } from '@applejack/characters';
import { GameModule, type ServiceRegistry, type ServiceResolver } from '@applejack/core';
import { EconomyModule } from '@applejack/economy';
import { WorldModule } from '@applejack/world';
import { JobGroupKind, JobKind } from './content.ts';
import { serveJobs } from './internal/commands.ts';
import { addToConsole } from './internal/console.ts';
import { Deps } from './internal/deps.ts';
import { placeJobs } from './internal/in-the-world.ts';
import { createJobs } from './internal/jobs.ts';
import { showPanels } from './internal/panels.ts';
import { createPayday, keepPaydays, schedulePayday } from './internal/payday.ts';
import { shareAccounts, workerData } from './internal/reactions.ts';
import { rewardService, standardSalaries } from './internal/salary.ts';
import { JobsConfig } from './internal/settings.ts';
import { wearUniforms } from './internal/uniforms.ts';
import { showJobs } from './internal/views.ts';
import { Jobs, Payday, SalaryPolicy } from './services.ts';

/** Jobs, grades, duty and payday. */
export class JobsModule extends GameModule {
  static readonly id = 'jobs';
  static readonly settings = JobsConfig;
  readonly name = 'Jobs';
  override readonly dependsOn = [CharactersModule, EconomyModule, WorldModule];

  override registerServices(registry: ServiceRegistry, services: ServiceResolver): void {
    const deps = services.resolve(Deps);
    const { content } = deps;
    content.provide(JobGroupKind);
    content.provide(JobKind);
    registry.addSingleton(Jobs, createJobs(deps));
    registry.addSingleton(SalaryPolicy, standardSalaries);
    registry.addSingleton(Payday, createPayday(deps));
  }

  override initialize(services: ServiceResolver): void {
    const deps = services.resolve(Deps);

    shareAccounts(deps);
    rewardService(deps);
    keepPaydays(deps);
    serveJobs(deps);
    placeJobs(deps);
    wearUniforms(deps);
    showJobs(deps);
    showPanels(deps);
    addToConsole(deps);
    syncCharacterData(services, workerData(deps));
  }

  override ready(services: ServiceResolver): void {
    const deps = services.resolve(Deps);
    schedulePayday(deps);
  }
}
