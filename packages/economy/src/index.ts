export * from './contract.ts';
export { EconomyModule } from './module.ts';
export {
  AccountAccessRules,
  Economy,
  type AccountAccess,
  type AccountAccessRule,
} from './services.ts';
