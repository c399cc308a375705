export type { Caller, Player, Watch } from './caller.ts';
export { bootGame, type Game, type GameOptions, type TownOptions } from './game.ts';
export type { OpenedPanel } from './opened-panel.ts';
export type { TestedPlugin } from './plugins.ts';
