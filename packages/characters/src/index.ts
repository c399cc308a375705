export * from './contract.ts';
export { syncCharacterData, type CharacterData } from './character-data.ts';
export { CharactersModule } from './module.ts';
export {
  Characters,
  ConditionSources,
  Conditions,
  Health,
  Presence,
  RespawnPolicy,
  SpeakingRate,
  SpeechCommands,
  type Character,
  type ConditionSource,
} from './services.ts';
