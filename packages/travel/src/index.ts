export * from './contract.ts';
export { auditWorlds, type StoredWorlds } from './internal/audit.ts';
export { memoryJourneys, type MemoryJourneys } from './internal/memory-journeys.ts';
export { TravelModule } from './module.ts';
export * from './ports.ts';
export * from './services.ts';
