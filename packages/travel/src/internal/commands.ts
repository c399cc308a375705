import { Refusal } from '@applejack/core';
import { CallOff, Depart, ManageTravel } from '../contract.ts';
import { requireRoute } from './departure.ts';
import type { Deps } from './deps.ts';
import { NotUnderWay } from './messages.ts';
import type { Register } from './register.ts';

export function serveTravel(deps: Deps): void {
  const { characters, commands, permissions, travel, world } = deps;
  permissions.declare(ManageTravel);

  commands.handle(Depart, ({ actor: { characterId }, input: { route, name } }) => {
    const reason = travel.whyNot(characterId, route);
    if (reason) throw new Refusal(reason);
    world.requireAt(characterId, requireRoute(deps, route).place);
    return { journeyId: travel.depart(characterId, route, { name }) };
  });

  commands.handle(CallOff, ({ actor, input: { characterId } }) => {
    const isOwn = !!actor.accountId && characters.get(characterId)?.accountId === actor.accountId;
    // Somebody else's character gets the same answer as none, so that ids cannot be probed.
    if (!isOwn && !permissions.has(actor, ManageTravel)) throw new Refusal(NotUnderWay());
    travel.callOff(characterId);
  });
}

/** Tells the owner of each route that nobody could take. It waits for the world to open, since a trial boot has no database. */
export function warnOfRoutes(
  { clock, log, settings, world }: Deps,
  register: Register | undefined,
): void {
  const routes = Object.entries(settings.routes);
  if (!routes.length) return;
  clock.after(0, () => {
    for (const [id, route] of routes) {
      const warn = (text: string): void => log.warn(`travel.routes.${id} ${text}`);
      if (!register)
        warn(
          'needs PostgreSQL, and this world is on SQLite. Set storage.url, and run "applejack migrate".',
        );
      else if (route.world === register.here) warn(`leads to ${route.world}, which is this world.`);
      if (!world.place(route.place))
        warn(`leaves from "${route.place}", which is no place on the map.`);
    }
  });
}
