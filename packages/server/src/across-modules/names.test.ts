import { ConsoleModule, NamesQuery } from '@applejack/console';
import { Bank } from '@applejack/economy';
import { jobAccount } from '@applejack/jobs';
import { bootGame } from '@applejack/testing';
import { Vehicles } from '@applejack/vehicles';
import { expect, test } from 'vitest';
import { GAME_MODULES, townOf } from './town.fixture.ts';

test("the journal has names for shared accounts, jobs' accounts and vehicles", async () => {
  const game = await bootGame(townOf([...GAME_MODULES, ConsoleModule]));
  const { characterId } = await game.join('Ada');
  const shared = game.service(Bank).openShared(characterId, 'Orchard fund');
  const kart = game.service(Vehicles).buy(characterId, 'kart');
  const ids = [shared, kart.id, jobAccount('cook'), jobAccount('none')];
  const { names } = await game.admin.query(NamesQuery, { ids });
  expect(names.map(({ name }) => name)).toEqual(['Orchard fund', kart.plate, 'Cook']);
  await game.stop();
});
