export * from './contract.ts';
export { CampaignsModule } from './module.ts';
export {
  RuleSystems,
  defineRuleSystem,
  type RollContext,
  type RollField,
  type RollResult,
  type RuleSystem,
  type RuleSystemDefinition,
  type Track,
  type TrackValues,
} from './rule-systems.ts';
export {
  CampaignTracks,
  Campaigns,
  PlaySessions,
  type Campaign,
  type CampaignRole,
  type PlaySession,
  type RollOrder,
  type TrackHolder,
} from './services.ts';
