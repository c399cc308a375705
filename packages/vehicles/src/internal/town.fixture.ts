import { WalletView } from '@applejack/economy';
import { CarriedView, GrantItem } from '@applejack/inventory';
import { bootGame, type Player } from '@applejack/testing';
import { Teleport, World } from '@applejack/world';
import { BuyVehicle, Vehicles, VehiclesModule } from '../index.ts';

const place = (name: string, x: number, kind = name) => ({
  name,
  label: name,
  kind,
  x,
  y: 0,
  width: 2,
  height: 1,
});

export const TOWN = {
  'world.maps': {
    town: {
      walls: ['.'.repeat(200)],
      spawns: [{ x: 1, y: 0.5 }],
      places: [place('dealership', 0), place('garage', 20), place('pumps', 40, 'fuel-station')],
    },
  },
  items: {
    brick: { name: 'Brick', weight: 1 },
    bag: { name: 'Bag', weight: 0, bag: { slots: 2, maxWeight: 1 } },
    can: { name: 'Fuel can', weight: 1, effects: [{ effect: 'vehicles.refuel', litres: 4 }] },
  },
  // It burns a litre a second.
  vehicles: {
    kart: {
      name: 'Kart',
      price: 1001,
      metresPerSecond: 10,
      seats: 2,
      tankLitres: 10,
      litresPerMinute: 60,
    },
  },
};

/** Ada has bought a kart, and stands beside it with Bo. */
export async function bootTown(settings = {}) {
  const game = await bootGame({
    modules: [VehiclesModule],
    content: { 'town.yaml': TOWN },
    settings: { vehicles: settings },
  });
  const ada = await game.join('Ada');
  const bo = await game.join('Bo');
  const kart = await ada.run(BuyVehicle, { model: 'kart' });
  return {
    game,
    ada,
    bo,
    kart,
    state: () => game.service(Vehicles).get(kart.vehicleId),
    xOf: ({ characterId }: Player) => game.service(World).positionOf(characterId).x,
    cashOf: async (player: Player) => (await player.view(WalletView)).cash,
    send: ({ characterId }: Player, name: string) =>
      game.admin.run(Teleport, { characterId, place: name }),
    async grant(player: Player, item: string) {
      await game.admin.run(GrantItem, { characterId: player.characterId, item, count: 1 });
      return (await player.view(CarriedView)).stacks.find((each) => each.item === item)?.id ?? '';
    },
  };
}
