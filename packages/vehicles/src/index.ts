export * from './contract.ts';
export { VehiclesModule } from './module.ts';
export { Vehicles, type Vehicle } from './services.ts';
