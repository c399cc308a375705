export * from './contracts/characters.ts';
export * from './contracts/host.ts';
export * from './contracts/traces.ts';
