import { AccountsModule } from '@applejack/accounts';
import { CharactersModule } from '@applejack/characters';
import { GameModule, type ServiceRegistry, type ServiceResolver } from '@applejack/core';
import { EconomyModule } from '@applejack/economy';
import { JobsModule } from '@applejack/jobs';
import { WorldModule } from '@applejack/world';
import { serveAliases } from './internal/aliases.ts';
import { serveChannels } from './internal/built-in-channels.ts';
import { createChat } from './internal/chat.ts';
import { Deps } from './internal/deps.ts';
import { hidePrivateMessages } from './internal/privacy.ts';
import { ChatConfig } from './internal/settings.ts';
import { showStatus } from './internal/status.ts';
import { Chat } from './services.ts';

/** Speech, dice and typed commands. */
export class ChatModule extends GameModule {
  static readonly id = 'chat';
  static readonly settings = ChatConfig;
  readonly name = 'Chat';
  override readonly dependsOn = [
    AccountsModule,
    CharactersModule,
    EconomyModule,
    JobsModule,
    WorldModule,
  ];

  override registerServices(registry: ServiceRegistry, services: ServiceResolver): void {
    const deps = services.resolve(Deps);
    registry.addSingleton(Chat, createChat(deps));
  }

  override initialize(services: ServiceResolver): void {
    const deps = services.resolve(Deps);
    serveChannels(services);
    showStatus(deps);
    serveAliases(deps);
    hidePrivateMessages(deps);
  }
}
