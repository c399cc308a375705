export * from './contract.ts';
export { AccountsModule } from './module.ts';
export {
  CredentialStore,
  Secrets,
  type Identity,
  type StoredAccount,
  type StoredToken,
} from './ports.ts';
export {
  Accounts,
  LoginProviders,
  Logins,
  type Account,
  type Login,
  type LoginProvider,
} from './services.ts';
