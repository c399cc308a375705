export * from './contract.ts';
export { StaffModule } from './module.ts';
export { Staff } from './services.ts';
