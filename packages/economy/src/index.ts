export * from './contract.ts';
export { EconomyModule } from './module.ts';
export {
  AccountAccessRules,
  Bank,
  Economy,
  PricePolicy,
  ReasonLabels,
  type AccountAccess,
  type AccountAccessRule,
  type PriceRequest,
  type ReasonLabel,
} from './services.ts';
