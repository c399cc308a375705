import { CharactersModule, syncCharacterData } from '@applejack/characters';
import { GameModule, type ServiceResolver } from '@applejack/core';
import { WorldModule } from '@applejack/world';
import { Deps } from './internal/deps.ts';
import { followFacts } from './internal/facts.ts';
import { showGuide } from './internal/panels.ts';
import { keepProgress, progressData } from './internal/progress.ts';
import { provideSteps } from './internal/steps.ts';

/** Leads a new character through the steps in the town's content. */
export class GuideModule extends GameModule {
  static readonly id = 'guide';
  readonly name = 'Guide';
  override readonly dependsOn = [CharactersModule, WorldModule];

  override initialize(services: ServiceResolver): void {
    const deps = services.resolve(Deps);
    const steps = provideSteps(deps);
    const progress = keepProgress(deps, steps);
    followFacts(deps, steps, progress);
    showGuide(deps, steps, progress);
    syncCharacterData(services, progressData(deps));
  }
}
