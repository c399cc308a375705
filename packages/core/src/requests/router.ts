import { z } from 'zod';
import { ApiRoutes, type ApiRoute } from '../api/http.ts';
import type { RouteRequest, RouteResponse, Routes } from '../api/routes.ts';
import type { Claim } from '../runtime/claims.ts';
import { blame } from '../runtime/faults.ts';
import type { Scope } from '../runtime/scope.ts';
import type { Actor } from '../values/actor.ts';
import { conform } from '../values/conform.ts';
import { withinDeadline } from '../values/deadline.ts';
import { CoreMessages, Refusal, type Outcome } from '../values/refusal.ts';
import type { Release } from '../values/release.ts';
import { uncheckedCast } from '../values/unchecked-cast.ts';
import type { RequestParts } from './parts.ts';

const DEADLINE_MS = 30_000;
const ANONYMOUS: Actor = { kind: 'system', id: 'anonymous' };

const Response = z.strictObject({
  status: z.int().min(200).max(599).optional(),
  headers: z.record(z.string().regex(/^[\w-]+$/), z.string().regex(/^[\t\x20-\x7e]*$/)).optional(),
  json: z.unknown().optional(),
  text: z.string().optional(),
});

type Parts = Pick<RequestParts, 'access' | 'hold' | 'host' | 'outcomes' | 'registries'>;

export class Router {
  readonly #parts: Parts;
  readonly #routes = new Map<string, Claim<(request: RouteRequest) => unknown>>();

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  bind(scope: Scope): Routes {
    return {
      handle: (method, path, handler): Release => {
        const route = `${method} /${scope.id}${path}`;
        if (!path.startsWith('/'))
          throw new Error(`${scope.id} gave the route "${path}", which must start with a slash.`);
        if (this.#routes.has(route))
          throw new Error(`${scope.id} handles ${method} ${path} twice.`);
        const release = scope.own('route', route, () => this.#routes.delete(route));
        this.#routes.set(route, { scope, value: scope.wrap(`The route ${route}`, handler) });
        return release;
      },
    };
  }

  /** Never rejects. The response waits until all that the handler did is on disk. */
  async serve(ownerId: string, request: RouteRequest): Promise<Outcome<RouteResponse>> {
    const { access, hold, host, outcomes } = this.#parts;
    if (hold.blocks(`${ownerId}.`))
      return hold.after(`${ownerId}.`, () => this.serve(ownerId, request));
    const caller = request.actor ?? ANONYMOUS;
    const route = `${request.method} /${ownerId}${request.path}`.slice(0, 2000);
    let outcome: Outcome<RouteResponse>;
    try {
      const claim = this.#find(route);
      if (!claim?.scope.isReady)
        throw new Refusal(CoreMessages.unknownRoute({ route: route.slice(0, 200) }));
      const actor = request.actor && access.withCharacter(request.actor);
      const response = await withinDeadline(
        host.clock,
        DEADLINE_MS,
        claim.value({ ...request, actor }),
      );
      outcome = { ok: true, value: uncheckedCast(conform(Response, response, 'response', route)) };
    } catch (error) {
      outcome = outcomes.failure(caller, error, ownerId, `The route ${route}`);
    }
    return outcomes.whenDurable(caller, outcome);
  }

  /** Calls the handler of one of `ApiRoutes`. A plugin's has the same deadline as its other routes. */
  async callApi({ method, path }: ApiRoute, handle: () => unknown): Promise<unknown> {
    const { host, registries } = this.#parts;
    const owner = registries.ownerOf(ApiRoutes, `${method} ${path}`);
    if (!owner?.isPlugin) return handle();
    return withinDeadline(host.clock, DEADLINE_MS, handle()).catch((error: unknown) => {
      throw blame(error, owner, false);
    });
  }

  #find(route: string): Claim<(request: RouteRequest) => unknown> | undefined {
    let claim = this.#routes.get(route);
    for (
      let end = route.lastIndexOf('/');
      !claim && end > 0;
      end = route.lastIndexOf('/', end - 1)
    ) {
      claim = this.#routes.get(`${route.slice(0, end)}/*`);
    }
    return claim;
  }
}
