import type { WorldStatus } from '../contract.ts';
import type { Deps } from './deps.ts';
import type { Register } from './register.ts';

const EVERY_MS = 5_000;
const MAX_NAMES = 100;

/** Where browsers reach this world, with a slash at its end. */
export function addressOf({ settings }: Deps, { listing }: Register): string {
  return (settings.address ?? listing?.url() ?? 'http://localhost').replace(/\/?$/, '/');
}

/** Keeps this world's entry in the list of worlds current. An idle world writes nothing. */
export function announceWorld(deps: Deps, register: Register): void {
  const { characters, clock, log, presence } = deps;
  let announced: string | undefined;

  async function announce(): Promise<void> {
    const online = presence.onlineIds();
    const status: WorldStatus = {
      title: register.listing?.title() ?? null,
      address: addressOf(deps, register),
      playerCount: online.length,
      players: online.slice(0, MAX_NAMES).map((id) => characters.require(id).name),
    };
    if (JSON.stringify(status) === announced) return;
    announced = JSON.stringify(status);
    await register.announce(status).catch((error: unknown) => {
      announced = undefined;
      log.warn('This world could not be listed for the others.', { error });
    });
  }

  clock.after(0, announce);
  clock.every(EVERY_MS, announce);
}
