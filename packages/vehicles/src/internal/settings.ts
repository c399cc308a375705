import { defineConfig, type ConfigOf } from '@applejack/core';
import { z } from 'zod';

const PlaceName = z.string().min(1).max(100);
const Amount = z.int().min(0).max(1_000_000_000);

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
    litrePrice: Amount.default(2),
    keyPrice: Amount.default(25),
    lockPrice: Amount.default(100),
    platePrice: Amount.default(50),
    towPrice: Amount.default(75),
  }),
});

export type Settings = ConfigOf<typeof VehiclesConfig>;
