import { Assets, defineApiRoute, type ApiRoute, type ServiceResolver } from '@applejack/core';
import { z } from 'zod';
import type { ChosenColours } from './palette.ts';

/** How an owner presents a town. */
export interface Look {
  readonly name?: string;
  readonly description?: string;
  /** The name of a picture in the town's `public/`. */
  readonly logo?: string;
  /** Another such picture, which fills the page behind the login. */
  readonly backdrop?: string;
  readonly colours?: ChosenColours;
}

/** Follows `read`, and gives each picture's URL in place of its name. */
export function withPictureUrls(services: ServiceResolver, read: () => Look): () => Look {
  const assets = services.getRequiredService(Assets);
  const urlOf = (name?: string): string | undefined =>
    name === undefined ? undefined : assets.url(name);
  return () => {
    const { name, description, logo, backdrop, colours } = read();
    return { name, description, colours, logo: urlOf(logo), backdrop: urlOf(backdrop) };
  };
}

export function lookRoute(look: () => Look): ApiRoute {
  const Chosen = z.string().nullable().default(null);
  return defineApiRoute({
    name: 'town',
    description:
      "The town's name, description, logo, backdrop and colours. Each is null unless it is set",
    method: 'GET',
    path: '/api/town',
    isPublic: true,
    output: z.object({
      name: Chosen,
      description: Chosen,
      logo: Chosen,
      backdrop: Chosen,
      colours: z.object({ accent: Chosen, background: Chosen }).prefault({}),
    }),
    handle: look,
  });
}
