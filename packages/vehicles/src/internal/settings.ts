import { defineConfig, type ConfigOf } from '@applejack/core';
import { z } from 'zod';

const PlaceName = z.string().min(1).max(100);
const Dollars = z.int().min(0).max(1_000_000_000);

export const VehiclesConfig = defineConfig({
  name: 'vehicles',
  schema: z.object({
    place: PlaceName.default('dealership'),
    garagePlace: PlaceName.default('garage'),
    fuelPlace: PlaceName.default('fuel-station'),
    maxPerCharacter: z.int().min(1).max(10_000).default(1000),
    maxOutPerCharacter: z.int().min(1).max(100).default(3),
    parkingMetres: z.number().min(0).max(1000).default(8),
    resaleShare: z.number().min(0).max(1).default(0.5),
    litrePrice: Dollars.default(2),
    keyPrice: Dollars.default(25),
    lockPrice: Dollars.default(100),
    platePrice: Dollars.default(50),
    towPrice: Dollars.default(75),
  }),
});

export type Settings = ConfigOf<typeof VehiclesConfig>;
