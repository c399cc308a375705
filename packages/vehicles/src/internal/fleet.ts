import {
  Refusal,
  defineTable,
  phrase,
  type Phrase,
  type RowOf,
  type TableOf,
  type Text,
} from '@applejack/core';
import type { ThingKey } from '@applejack/world';
import { z } from 'zod';
import { VEHICLE_KIND, VehicleKind, type VehicleModel } from '../contract.ts';
import type { Vehicle } from '../services.ts';
import type { Deps } from './deps.ts';
import { Inert, UnknownVehicle, VehicleLabel } from './messages.ts';

const VehicleRows = defineTable({
  name: 'vehicles.vehicles',
  row: z.object({
    id: z.string(),
    model: z.string(),
    ownerId: z.string(),
    pricePaid: z.int(),
    plate: z.string(),
    /** Counts the changes of lock. A key fits if it has the same number. */
    lock: z.int(),
    isLocked: z.boolean(),
    isGaraged: z.boolean(),
    driverId: z.string().nullable(),
    /** A value, a time and a rate, so that driving writes only when it starts and stops. */
    fuel: z.object({ litres: z.number(), atMs: z.number(), perMinute: z.number() }),
  }),
  indexes: {
    owner: ({ ownerId }) => ownerId,
    driver: ({ driverId }) => driverId,
    outByOwner: ({ ownerId, isGaraged }) => (isGaraged ? undefined : ownerId),
  },
});
export type VehicleRow = RowOf<typeof VehicleRows>;

export const thingOf = (vehicleId: string): ThingKey => ({ kind: VEHICLE_KIND, id: vehicleId });

/** The vehicles and their models, which the rest of the module shares. */
export interface Fleet {
  readonly rows: TableOf<typeof VehicleRows>;
  models(): readonly VehicleModel[];
  model(modelId: string): VehicleModel | undefined;
  nameOf(modelId: string): Text;
  /** Its model's name, with its plate. */
  labelOf(vehicle: Pick<Vehicle, 'model' | 'plate'>): Text;
  require(vehicleId: string): VehicleRow;
  /** As `Vehicles.get` gives it, through any decorators. Commands decide by this. */
  requireVehicle(vehicleId: string): Vehicle;
  /** Throws the `Refusal` `vehicles.inert` if the model has gone from the content. */
  requireModel(row: VehicleRow): VehicleModel;
  update(vehicleId: string, changes: Partial<VehicleRow>): VehicleRow;
  litresIn(row: VehicleRow): number;
  /** The litres that would fill the tank. */
  roomIn(row: VehicleRow): number;
  publicly(row: VehicleRow): Vehicle;
}

export function createFleet({ clock, content, messages, store, vehicles }: Deps): Fleet {
  const models = content.provide(VehicleKind);
  const rows = store.open(VehicleRows);

  const nameOf = (modelId: string): Phrase =>
    phrase(`vehicles.${modelId}.name`, models.get(modelId)?.name ?? modelId);
  messages.declare(() => models.all().map(({ id }) => nameOf(id)));

  function requireRow(vehicleId: string): VehicleRow {
    const row = rows.get(vehicleId);
    if (!row) throw new Refusal(UnknownVehicle());
    return row;
  }

  function litresIn({ fuel }: VehicleRow): number {
    return Math.max(fuel.litres - (fuel.perMinute * (clock.now() - fuel.atMs)) / 60_000, 0);
  }

  return {
    rows,
    litresIn,
    require: requireRow,
    models: () => models.all(),
    model: (modelId) => models.get(modelId),
    nameOf,
    labelOf: ({ model, plate }) => VehicleLabel({ name: nameOf(model), plate }),
    update: (vehicleId, changes) => rows.put({ ...requireRow(vehicleId), ...changes }),
    roomIn: (row) => Math.max((models.get(row.model)?.tankLitres ?? 0) - litresIn(row), 0),

    requireVehicle(vehicleId): Vehicle {
      const vehicle = vehicles.get(vehicleId);
      if (!vehicle) throw new Refusal(UnknownVehicle());
      return vehicle;
    },
    requireModel(row): VehicleModel {
      const model = models.get(row.model);
      if (!model) throw new Refusal(Inert());
      return model;
    },

    publicly(row): Vehicle {
      const { id, model, ownerId, plate, isLocked, isGaraged, driverId } = row;
      return { id, model, ownerId, plate, isLocked, isGaraged, driverId, litres: litresIn(row) };
    },
  };
}
