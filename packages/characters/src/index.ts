export * from './contract.ts';
export { CharactersModule } from './module.ts';
export {
  Characters,
  ConditionSources,
  Conditions,
  Health,
  Presence,
  SpeakingRate,
  SpeechCommands,
  type Character,
  type ConditionSource,
} from './services.ts';
