export * from './contract.ts';
export { EconomyModule } from './module.ts';
export { Economy } from './services.ts';
