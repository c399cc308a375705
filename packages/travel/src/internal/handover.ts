import { ApiRoutes, Refusal, defineApiRoute } from '@applejack/core';
import { z } from 'zod';
import type { Deps } from './deps.ts';
import { addressOf } from './listing.ts';
import { NeedsPostgres, NoAddress, UnknownWorld } from './messages.ts';
import type { Register } from './register.ts';
import { WorldName } from './world-name.ts';

const LOOPBACK = /^https?:\/\/(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])[:/]/i;

const originOf = (url: string): string =>
  (/^https?:\/\/[^/]+/i.exec(url)?.[0] ?? '')
    .toLowerCase()
    .replace(/^(http:.*):80$|^(https:.*):443$/, '$1$2');

/**
 * A code works only in the world that it is for, and only for a browser that came from the world that
 * made it. So a link that somebody is sent cannot log them in as its sender.
 */
const audienceOf = (fromUrl: string, toWorld: string): string => `${originOf(fromUrl)} ${toWorld}`;

/** Lets a login follow its browser to another world's address. */
export function serveHandovers(deps: Deps, register: Register | undefined): void {
  const { handovers, registries } = deps;
  const routes = registries.open(ApiRoutes);

  routes.add(
    defineApiRoute({
      name: 'travel.hand-over',
      description: "Get another world's address, and a code that moves your login there",
      method: 'POST',
      path: '/api/handovers',
      input: z.object({ world: WorldName }),
      output: z.object({ url: z.string(), code: z.string(), expiresAtMs: z.int() }),
      async handle({ input: { world }, from, requirePlayer }) {
        const { token } = requirePlayer();
        if (!register) throw new Refusal(NeedsPostgres());
        const url = (await register.statusOf(world))?.address;
        if (url === undefined) throw new Refusal(UnknownWorld({ world }));
        if (LOOPBACK.test(url) && !from.isLocal) throw new Refusal(NoAddress({ world }));
        return {
          url,
          ...(await handovers.issue(token, audienceOf(addressOf(deps, register), world))),
        };
      },
    }),
  );

  routes.add(
    defineApiRoute({
      name: 'travel.take-over',
      description: "Swap another world's code for a token. The token that asked for the code ends",
      method: 'POST',
      path: '/api/handovers/redeem',
      isPublic: true,
      input: z.object({
        code: z.string().max(1024),
        from: z.string().max(2048).describe('The address of the world that gave the code'),
      }),
      output: z.object({ token: z.string(), accountId: z.string() }),
      handle({ input: { code, from } }) {
        if (!register) throw new Refusal(NeedsPostgres());
        return handovers.redeem(code, audienceOf(from, register.here));
      },
    }),
  );
}
