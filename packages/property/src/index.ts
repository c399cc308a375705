export * from './contract.ts';
export { PropertyModule } from './module.ts';
export { Properties, type Property } from './services.ts';
