export * from './channels.ts';
export * from './contract.ts';
export { ChatModule } from './module.ts';
export * from './services.ts';
