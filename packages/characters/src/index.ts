export * from './contract.ts';
export { CharactersModule } from './module.ts';
export {
  Characters,
  ConditionSources,
  Conditions,
  Health,
  Presence,
  type Character,
  type ConditionSource,
} from './services.ts';
