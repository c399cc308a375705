export * from './contract.ts';
export { StaffModule } from './module.ts';
