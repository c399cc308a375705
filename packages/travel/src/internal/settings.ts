import { defineConfig, phrase, type Phrase } from '@applejack/core';
import { z } from 'zod';
import { WorldName } from './world-name.ts';

const MAX_ROUTES = 100;

const Route = z.object({
  place: z.string().min(1).describe('Where it leaves from'),
  world: WorldName.describe('The storage.world that it leads to'),
  arrival: z.string().min(1).optional().describe('A place in that world. The default is a spawn'),
  label: z.string().min(1).max(64).optional().describe("The default is the route's id"),
  fare: z.int().min(0).default(0),
  allowsEngines: z
    .boolean()
    .default(false)
    .describe(
      'Lets players in a game engine take it. They must join the other world by themselves',
    ),
});
export type Route = z.output<typeof Route>;

export const TravelConfig = defineConfig({
  name: 'travel',
  schema: z.object({
    address: z
      .url({ protocol: /^https?$/, error: 'expected a URL such as "https://north.example.com"' })
      .regex(/^[^?#@]*$/, 'expected no user, query or fragment')
      .optional()
      .describe(
        "Where players' browsers reach this world. The default is where the server listens",
      ),
    routes: z
      .record(z.string().regex(/^[a-z\d-]{1,64}$/, 'expected 1 to 64 of a-z, 0-9 and -'), Route)
      .refine(
        (routes) => Object.keys(routes).length <= MAX_ROUTES,
        `expected ${MAX_ROUTES} at most`,
      )
      .default({}),
  }),
});

export const routeLabel = (id: string, { label = id }: Route): Phrase =>
  phrase(`travel.routes.${id}.label`, label);
