import { defineTable, type RowOf } from '@applejack/core';
import { z } from 'zod';
import { MACHINE_KIND, MachineModelKind, type MachineModel } from './contract.ts';
import type { Deps } from './deps.ts';

export const MachineRows = defineTable({
  name: 'contraband.machines',
  row: z.object({ id: z.string(), model: z.string(), ownerId: z.string(), payoutsLeft: z.int() }),
  indexes: { owner: ({ ownerId }) => ownerId },
});

export interface Machine {
  readonly row: RowOf<typeof MachineRows>;
  readonly model: MachineModel;
}

/** A machine whose model is gone is kept, and is left out of every answer until it returns. */
export interface Machines {
  get(machineId: string): Machine | undefined;
  ownedBy(characterId: string): Machine[];
  countOf(characterId: string, model: MachineModel): number;
  remove(machineId: string): void;
}

export function openMachines({ content, store, things }: Deps): Machines {
  const models = content.open(MachineModelKind);
  const rows = store.open(MachineRows);

  function get(machineId: string): Machine | undefined {
    const row = rows.get(machineId);
    const model = row && models.get(row.model);
    return row && model && { row, model };
  }

  return {
    get,
    ownedBy: (characterId) => rows.find('owner', characterId).flatMap(({ id }) => get(id) ?? []),
    countOf: (characterId, { id }) =>
      rows.find('owner', characterId).filter(({ model }) => model === id).length,
    remove(id): void {
      rows.delete(id);
      things.remove({ kind: MACHINE_KIND, id });
    },
  };
}
