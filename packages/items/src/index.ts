export * from './contract.ts';
export { ItemsModule } from './module.ts';
export * from './services.ts';
