export * from './contract.ts';
export { ConsoleModule } from './module.ts';
export { ConsoleHost } from './ports.ts';
export { GaugeReader, type GaugeReading } from './services.ts';
