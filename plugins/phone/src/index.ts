import { CharactersModule, syncCharacterData } from '@applejack/characters';
import { ChatModule } from '@applejack/chat';
import { Plugin, type ServiceResolver } from '@applejack/core';
import { EconomyModule } from '@applejack/economy';
import { servePhones } from './commands.ts';
import { Deps } from './deps.ts';
import { showPanel } from './panel.ts';
import { createPhones } from './phones.ts';
import { PhoneConfig } from './settings.ts';
import { showPhones } from './views.ts';

export * from './contract.ts';

/** Gives every character a phone. Its window in the browser is `client.tsx`. */
export default class Phone extends Plugin {
  static readonly settings = PhoneConfig;
  readonly manifest = {
    id: 'phone',
    displayName: 'Phone',
    version: '1.1.0',
    author: 'Applejack',
    dependsOn: [],
    requiresFrameworkVersion: '^1.1.0',
  };
  override readonly dependsOn = [CharactersModule, ChatModule, EconomyModule];

  override initialize(services: ServiceResolver): void {
    const deps = services.resolve(Deps);
    const phones = createPhones(deps);
    servePhones(deps, phones);
    showPanel(deps, phones, showPhones(deps, phones));
    syncCharacterData(services, phones.data);
  }
}
