export * from './contract.ts';
export { EconomyModule } from './module.ts';
export {
  AccountAccessRules,
  Bank,
  Economy,
  ReasonLabels,
  type AccountAccess,
  type AccountAccessRule,
  type ReasonLabel,
} from './services.ts';
