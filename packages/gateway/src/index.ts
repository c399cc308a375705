export type { ConnectionLimits } from './connection-limits.ts';
export type { Readings } from './metrics.ts';
export { startGateway, type Gateway, type GatewayOptions } from './gateway.ts';
export type { Look } from './look/look.ts';
export type { ChosenColours } from './look/palette.ts';
