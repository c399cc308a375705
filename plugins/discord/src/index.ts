import { AccountsModule } from '@applejack/accounts';
import { CharactersModule } from '@applejack/characters';
import { Plugin } from '@applejack/core';

/** Login with Discord, and logs by webhook. */
export default class Discord extends Plugin {
  readonly manifest = {
    id: 'discord',
    displayName: 'Discord',
    version: '1.0.0',
    author: 'Applejack',
    dependsOn: [],
    requiresFrameworkVersion: '^1.0.0',
  };
  override readonly dependsOn = [AccountsModule, CharactersModule];
}
