import { CharactersModule } from '@applejack/characters';
import {
  Content,
  GameModule,
  type ConfigurationContext,
  type ServiceRegistry,
  type ServiceResolver,
} from '@applejack/core';
import { EconomyModule } from '@applejack/economy';
import { WorldModule } from '@applejack/world';
import { JobGroupKind, JobKind } from './content.ts';
import { serveJobs } from './internal/commands.ts';
import { placeJobs } from './internal/in-the-world.ts';
import { addInvariants } from './internal/invariants.ts';
import { createJobs } from './internal/jobs.ts';
import { createPayday, keepPaydays, schedulePayday } from './internal/payday.ts';
import { followCharacters, shareAccounts } from './internal/reactions.ts';
import { rewardService, standardSalaries } from './internal/salary.ts';
import { JobsConfig, type Settings } from './internal/settings.ts';
import { showJobs } from './internal/views.ts';
import { Jobs, Payday, SalaryPolicy } from './services.ts';

/** Jobs, grades, duty and payday. */
export class JobsModule extends GameModule {
  static readonly id = 'jobs';
  readonly name = 'Jobs';
  override readonly dependsOn = [CharactersModule, EconomyModule, WorldModule];
  #settings: Settings = JobsConfig.schema.parse({});

  override configure(context: ConfigurationContext): void {
    this.#settings = context.load(JobsConfig);
  }

  override registerServices(registry: ServiceRegistry, resolver: ServiceResolver): void {
    const content = resolver.getRequiredService(Content);
    content.provide(JobGroupKind);
    content.provide(JobKind);
    registry.addSingleton(Jobs, createJobs(resolver, this.#settings));
    registry.addSingleton(SalaryPolicy, standardSalaries);
    registry.addSingleton(Payday, createPayday(resolver, this.#settings));
  }

  override initialize(services: ServiceResolver): void {
    followCharacters(services);
    shareAccounts(services);
    rewardService(services);
    keepPaydays(services, this.#settings);
    serveJobs(services, this.#settings);
    placeJobs(services, this.#settings);
    showJobs(services, this.#settings);
    addInvariants(services);
  }

  override ready(services: ServiceResolver): void {
    schedulePayday(services, this.#settings);
  }
}
