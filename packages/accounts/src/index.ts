export * from './contract.ts';
export { AccountsModule } from './module.ts';
export {
  CredentialStore,
  Secrets,
  type Identity,
  type StoredAccount,
  type StoredToken,
} from './ports.ts';
export { Accounts, Logins, type Account, type Login } from './services.ts';
