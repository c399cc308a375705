export type { ConnectionLimits } from './admission.ts';
export type { Readings } from './metrics.ts';
export { startGateway, type Gateway, type GatewayOptions } from './gateway.ts';
