export * from './contract.ts';
export { ChatModule } from './module.ts';
export { Chat, type Utterance } from './services.ts';
