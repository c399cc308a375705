export * from './contract.ts';
export { NeedsModule } from './module.ts';
export { Needs, Stamina, type Breath, type Level } from './services.ts';
