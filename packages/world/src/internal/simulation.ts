import { Content, Views, type ServiceResolver } from '@applejack/core';
import { Atlas } from './atlas.ts';
import { Crowd } from './crowd.ts';
import { Motion } from './motion.ts';
import { Neighbours } from './neighbours.ts';
import { Positions } from './positions.ts';
import type { Settings } from './settings.ts';
import { Ticker } from './ticker.ts';

/** The parts that the module's services, commands and views share. */
export interface Simulation {
  readonly settings: Settings;
  readonly atlas: Atlas;
  readonly crowd: Crowd;
  readonly positions: Positions;
  readonly motion: Motion;
  readonly neighbours: Neighbours;
  readonly ticker: Ticker;
}

export function createSimulation(services: ServiceResolver, settings: Settings): Simulation {
  const atlas = new Atlas(services.getRequiredService(Content));
  const crowd = new Crowd(settings.sightMetres);
  const positions = new Positions(services, atlas, crowd);
  const motion = new Motion(services, { atlas, crowd, positions, settings });
  const neighbours = new Neighbours(crowd, services.getRequiredService(Views).signal());
  const ticker = new Ticker(services, motion, neighbours);
  return { settings, atlas, crowd, positions, motion, neighbours, ticker };
}
