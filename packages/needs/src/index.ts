export * from './contract.ts';
export { NeedsModule } from './module.ts';
export { Needs, type Level } from './services.ts';
