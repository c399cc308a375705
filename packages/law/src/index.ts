export * from './contract.ts';
export * from './services.ts';
