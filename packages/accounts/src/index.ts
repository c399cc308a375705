export * from './contract.ts';
export { memoryCredentials } from './internal/memory-credentials.ts';
export { storedOwners } from './internal/stored-owners.ts';
export { AccountsModule } from './module.ts';
export {
  CredentialStore,
  Secrets,
  type CodeKind,
  type Identity,
  type PasswordChange,
  type StoredCode,
  type StoredAccount,
  type StoredToken,
} from './ports.ts';
export {
  Accounts,
  ApiKeys,
  Invitations,
  LoginProviders,
  Logins,
  LogoutListeners,
  Moderation,
  Recovery,
  Roles,
  SignUpPasses,
  type Account,
  type Login,
  type LoginProvider,
  type IssuedCode,
  type Origin,
  type Role,
  type SanctionOrder,
} from './services.ts';
