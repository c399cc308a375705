export * from '@applejack/console/contract';
export * from './engine.ts';
export {
  Answer,
  ClientMessage,
  Figure,
  MAX_MESSAGE_BYTES,
  MAX_WATCHES,
  ServerMessage,
  type Patch,
} from './messages.ts';
export * from './movement.ts';
export * from './patches.ts';
