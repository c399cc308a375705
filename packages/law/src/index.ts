export * from './contract.ts';
export { LawModule } from './module.ts';
export {
  Authorities,
  Law,
  type Authority,
  type Power,
  type PowerRequest,
  type Warrant,
} from './services.ts';
export * from './warrant-row.ts';
