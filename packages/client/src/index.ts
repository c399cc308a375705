export { Refusal } from '@applejack/core';
export type { EngineEvent, EnginePosition, Figure } from '@applejack/protocol';
export {
  Client,
  type ClientOptions,
  type Credentials,
  type KeyScope,
  type RetryOptions,
} from './client.ts';
export type { Connection, ConnectionStatus } from './connection.ts';
export type { CommandRef, InputArgument, InputOf, OutputOf, QueryRef, ViewRef } from './typed.ts';
export type { Engine, Join, Speaker } from './engine.ts';
