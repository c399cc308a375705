export * from './contract.ts';
export { ItemsModule } from './module.ts';
export { ItemEffects, Items, defineItemEffect, type ItemEffect, type ItemUse } from './services.ts';
