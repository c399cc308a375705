import { AccountsModule } from '@applejack/accounts';
import { CharactersModule } from '@applejack/characters';
import { Plugin, type ServiceResolver } from '@applejack/core';
import { Deps } from './deps.ts';
import { createSend } from './http.ts';
import { serveLogin } from './login/routes.ts';
import { postLogs } from './logs/poster.ts';
import { DiscordConfig } from './settings.ts';

/** Login with Discord, and logs by webhook. */
export default class Discord extends Plugin {
  static readonly settings = DiscordConfig;
  readonly manifest = {
    id: 'discord',
    displayName: 'Discord',
    version: '1.1.0',
    author: 'Applejack',
    dependsOn: [],
    requiresFrameworkVersion: '^1.1.0',
  };
  override readonly dependsOn = [AccountsModule, CharactersModule];
  readonly #stopping = new AbortController();

  override initialize(services: ServiceResolver): void {
    const deps = services.resolve(Deps);
    const { login, logs } = deps.settings;
    const stopped = this.#stopping.signal;
    const send = createSend(deps.clock, stopped);
    if (login) serveLogin(deps, login, send);
    if (logs) postLogs(deps, logs, send, stopped);
    if (!login && !logs)
      deps.log.info('Discord does nothing until plugins.discord has login or logs.');
  }

  override shutdown(): void {
    this.#stopping.abort();
  }
}
