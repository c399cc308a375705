export * from '@applejack/console/contract';
export {
  Answer,
  ClientMessage,
  Figure,
  MAX_MESSAGE_BYTES,
  MAX_WATCHES,
  ServerMessage,
  type Patch,
} from './messages.ts';
export { decodeMoves, encodeMoves, type Move } from './movement.ts';
export { applyPatch, viewUpdate } from './patches.ts';
