import { AccountsModule } from '@applejack/accounts';
import { CharactersModule } from '@applejack/characters';
import {
  GameModule,
  type ConfigurationContext,
  type ServiceRegistry,
  type ServiceResolver,
} from '@applejack/core';
import { EconomyModule } from '@applejack/economy';
import { JobsModule } from '@applejack/jobs';
import { WorldModule } from '@applejack/world';
import { serveAliases } from './internal/aliases.ts';
import { createChat } from './internal/chat.ts';
import { serveChannels } from './internal/commands.ts';
import { hidePrivateMessages } from './internal/privacy.ts';
import { ChatConfig, type Settings } from './internal/settings.ts';
import { Chat } from './services.ts';

/** Speech, dice and typed commands. */
export class ChatModule extends GameModule {
  static readonly id = 'chat';
  readonly name = 'Chat';
  override readonly dependsOn = [
    AccountsModule,
    CharactersModule,
    EconomyModule,
    JobsModule,
    WorldModule,
  ];
  #settings: Settings = ChatConfig.schema.parse({});

  override configure(context: ConfigurationContext): void {
    this.#settings = context.load(ChatConfig);
  }

  override registerServices(registry: ServiceRegistry, resolver: ServiceResolver): void {
    registry.addSingleton(Chat, createChat(resolver, this.#settings));
  }

  override initialize(services: ServiceResolver): void {
    serveChannels(services, this.#settings);
    serveAliases(services);
    hidePrivateMessages(services);
  }
}
