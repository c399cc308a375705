export * from './contract.ts';
export * from './character-data.ts';
export * from './fields.ts';
export { CharactersModule } from './module.ts';
export * from './looks.ts';
export * from './services.ts';
export * from './sharing.ts';
export { storedCharacters } from './internal/stored-characters.ts';
export * from './travellers.ts';
