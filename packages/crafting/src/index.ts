export { RecipeKind, type Recipe } from './content.ts';
export * from './contract.ts';
export { CraftingModule } from './module.ts';
export { Crafting } from './services.ts';
