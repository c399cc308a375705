import { CommandGates } from '../commands/contract.ts';
import { CoreMessages, Refusal } from '../errors/refusal.ts';
import type { Runtime } from '../kernel/runtime.ts';
import { PlayWhileLocked } from './contract.ts';

/** Refuses the commands of all but staff while a required plugin, such as a whitelist, is not running. */
export function lockWithout(runtime: Runtime, requiredIds: readonly string[]): void {
  const { access, core, registries } = runtime;
  access.bind(core).declare(PlayWhileLocked);
  if (!requiredIds.length) return;
  registries.open(core, CommandGates).add((actor) => {
    const plugin = requiredIds.find((id) => !runtime.isReady(id));
    if (plugin !== undefined && !access.has(actor, PlayWhileLocked))
      throw new Refusal(CoreMessages.locked({ plugin }));
  });
}
