import {
  Plugin,
  type ModuleClass,
  type ServiceRegistry,
  type ServiceResolver,
  type ServiceToken,
} from '@applejack/core';
import { Economy } from '@applejack/economy';
import { Inventory, carriedId } from '@applejack/inventory';
import { bootGame, type Player } from '@applejack/testing';
import { MODULES } from '../modules.ts';

const OPTIONAL = [
  'campaigns',
  'chat',
  'commerce',
  'crafting',
  'economy',
  'guide',
  'inventory',
  'items',
  'jobs',
  'law',
  'needs',
  'property',
  'vehicles',
];
export const GAME_MODULES = MODULES.filter(({ id }) =>
  [...OPTIONAL, 'accounts', 'characters', 'world'].includes(id),
);

const area = { y: 0, width: 2, height: 1 };
const places = ['bank', 'dealership', 'fuel-station', 'garage', 'shop'].map((name) => ({
  name,
  label: name,
  x: 0,
  ...area,
}));

/** By module. Everything but the prison is within reach of the spawn. */
const CONTENT: Record<string, object> = {
  world: {
    'world.maps': {
      town: {
        walls: ['.'.repeat(30), '#.' + '#'.repeat(28), '.'.repeat(30)],
        spawns: [{ x: 1.5, y: 0.5 }],
        prisonPoints: [{ x: 27.5, y: 0.5 }],
        places: [...places, { name: 'house', label: 'House', x: 0, y: 2, width: 4, height: 1 }],
        doors: [{ id: 'front', label: 'Front', x: 1, y: 1, width: 1, height: 1, place: 'house' }],
      },
    },
  },
  items: {
    items: { gem: { name: 'Gem', weight: 0, stackLimit: 50 }, ring: { name: 'Ring', weight: 0 } },
  },
  jobs: {
    jobs: { citizen: { name: 'Citizen', salary: 0 }, cook: { name: 'Cook', salary: 0, slots: 1 } },
  },
  vehicles: { vehicles: { kart: { name: 'Kart', price: 1000, litresPerMinute: 600 } } },
  commerce: {
    'commerce.shops': {
      jeweller: {
        name: 'Jeweller',
        place: 'shop',
        wares: [{ item: 'gem', buyPrice: 20, sellPrice: 15 }],
      },
    },
  },
  crafting: {
    'crafting.recipes': {
      ring: {
        name: 'Ring',
        seconds: 600,
        cost: 30,
        ingredients: [{ item: 'gem' }],
        products: [{ item: 'ring' }],
      },
    },
  },
};

export function townOf(modules: readonly ModuleClass[]) {
  const ids = modules.map(({ id }) => id);
  return {
    modules,
    content: Object.fromEntries(
      Object.entries(CONTENT)
        .filter(([id]) => ids.includes(id))
        .map(([id, value]) => [`${id}.yaml`, value]),
    ),
    settings: ids.includes('inventory') ? { inventory: { startingItems: { gem: 5 } } } : {},
  };
}

export function pluginThat(
  register: (registry: ServiceRegistry, services: ServiceResolver) => void,
) {
  return class extends Plugin {
    readonly manifest = {
      id: 'house-rules',
      displayName: 'House rules',
      version: '1.0.0',
      author: 'A test',
      dependsOn: [],
      requiresFrameworkVersion: '^1.0.0',
    };
    override readonly dependsOn = GAME_MODULES;
    override registerServices(registry: ServiceRegistry, services: ServiceResolver) {
      register(registry, services);
    }
  };
}

export async function bootTown() {
  const game = await bootGame(townOf(GAME_MODULES));
  const ada = await game.join('Ada');
  const bo = await game.join('Bo');
  const stacksOf = ({ characterId }: Player, item: string) =>
    game
      .service(Inventory)
      .contents(carriedId(characterId))
      .filter((stack) => stack.item === item);
  return {
    game,
    ada,
    bo,
    stacksOf,
    gemsOf: (player: Player) => stacksOf(player, 'gem')[0]?.id ?? '',
    cashOf: ({ characterId }: Player) => game.service(Economy).cashOf(characterId),
    decorate: <T extends object>(token: ServiceToken<T>, wrap: (inner: T) => Partial<T>) =>
      game.loadPlugin(pluginThat((registry) => registry.decorate(token, wrap))),
  };
}

export async function codeOf(player: Player, command: string, input?: unknown) {
  const outcome = await player.attempt(command, input);
  return outcome.ok ? 'ok' : outcome.code;
}
