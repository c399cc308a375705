import { CharactersModule, syncCharacterData } from '@applejack/characters';
import { GameModule, type ServiceRegistry, type ServiceResolver } from '@applejack/core';
import { serveStaff } from './internal/commands.ts';
import { characterData, createStaff } from './internal/counts.ts';
import { Deps } from './internal/deps.ts';
import { Staff } from './services.ts';

/** Staff. */
export class StaffModule extends GameModule {
  static readonly id = 'staff';
  readonly name = 'Staff';
  override readonly dependsOn = [CharactersModule];

  override registerServices(registry: ServiceRegistry, services: ServiceResolver): void {
    registry.addSingleton(Staff, createStaff(services.resolve(Deps)));
  }

  override initialize(services: ServiceResolver): void {
    serveStaff(services.resolve(Deps));
    syncCharacterData(services, characterData(services.resolve(Deps)));
  }
}
