import type { Deps } from '../deps.ts';
import type { LiveMap } from '../space/live-map.ts';
import type { Body } from './body-index.ts';

/**
 * Finds who has just come within reach of a place. That is stored at once, so that a command which
 * is sent there, and again after a crash, finds its character still there.
 */
export class Arrivals {
  readonly #deps: Deps;
  readonly #liveMap: LiveMap;
  /** The names of the places that each was last at. Those who were at none have no entry. */
  readonly #placesOf = new WeakMap<Body, readonly string[]>();
  readonly #near = new Set<Body>();

  constructor(deps: Deps, liveMap: LiveMap) {
    this.#deps = deps;
    this.#liveMap = liveMap;
  }

  /** Call it for each step that views hear of. */
  note(body: Body): void {
    const grid = this.#liveMap.layoutOf(body.at.instance)?.placeGrid;
    if (grid?.hasNear(body.at, this.#deps.settings.reachMetres)) this.#near.add(body);
    else this.forget(body);
  }

  /** For a body that has left all places or the world, or has stopped, which is stored anyway. */
  forget(body: Body): void {
    this.#near.delete(body);
    this.#placesOf.delete(body);
  }

  /** Those who have arrived somewhere since the last call. */
  take(): Body[] {
    const near = [...this.#near];
    this.#near.clear();
    return near.filter((body) => {
      const before = this.#placesOf.get(body);
      const names = this.#placesAt(body);
      this.#placesOf.set(body, names);
      return names.some((name) => !before?.includes(name));
    });
  }

  #placesAt({ characterId }: Body): string[] {
    try {
      return this.#deps.world.placesAt(characterId).map(({ name }) => name);
    } catch (error) {
      // A plugin's rule of reach must not undo the tick for everyone.
      this.#deps.log.warn('The places that a walker has reached could not be found', { error });
      return [];
    }
  }
}
