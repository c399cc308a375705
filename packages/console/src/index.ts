export * from './contract.ts';
export { ConsoleModule } from './module.ts';
export * from './ports.ts';
export * from './services.ts';
