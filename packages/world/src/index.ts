export * from './aims.ts';
export * from './content.ts';
export * from './contract.ts';
export * from './instances.ts';
export { doorLabel, placeLabel } from './internal/messages.ts';
export { WorldModule } from './module.ts';
export * from './services.ts';
export * from './things.ts';
export * from './timed-actions.ts';
