import { Assets, defineApiRoute, type ApiRoute, type ServiceResolver } from '@applejack/core';
import { z } from 'zod';
import type { ChosenColours } from './palette.ts';

/** How an owner presents a town. */
export interface Look {
  readonly name?: string;
  readonly description?: string;
  /** The name of a picture in the town's `public/`. */
  readonly logo?: string;
  readonly colours?: ChosenColours;
}

/** Follows `read`, and gives the logo's URL in place of its name. */
export function withLogoUrl(services: ServiceResolver, read: () => Look): () => Look {
  const assets = services.getRequiredService(Assets);
  return () => {
    const { name, description, logo, colours } = read();
    return { name, description, colours, logo: logo === undefined ? undefined : assets.url(logo) };
  };
}

export function lookRoute(look: () => Look): ApiRoute {
  const Chosen = z.string().nullable().default(null);
  return defineApiRoute({
    name: 'town',
    description: "The town's name, description, logo and colours. Each is null unless it is set",
    method: 'GET',
    path: '/api/town',
    isPublic: true,
    output: z.object({
      name: Chosen,
      description: Chosen,
      logo: Chosen,
      colours: z.object({ accent: Chosen, background: Chosen }).prefault({}),
    }),
    handle: look,
  });
}
