import { Characters } from '@applejack/characters';
import { Refusal, Store } from '@applejack/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Economy, MINT, MoneyMoved, cashAccount } from '../index.ts';
import { balancesIn, bootTown, codeOf } from './town.fixture.ts';

const CAP = 5000;
const anyStep = fc.record({
  kind: fc.constantFrom(
    'move',
    'move',
    'move',
    'undone',
    'create',
    'delete',
    'open',
    'close',
    'crash',
  ),
  from: fc.nat(),
  to: fc.nat(),
  amount: fc.integer({ min: -100, max: 4000 }),
});

test('whatever happens, balances sum to zero and are the sum of the facts', async () => {
  const run = fc.asyncProperty(
    fc.array(anyStep, { minLength: 20, maxLength: 40 }),
    async (steps) => {
      const { game, ada, bo } = await bootTown({ maxBalance: CAP });
      const characterIds = [ada.characterId, bo.characterId];

      for (const [index, { kind, from, to, amount }] of steps.entries()) {
        const [economy, characters] = [game.service(Economy), game.service(Characters)];
        const accounts = [MINT, 'club.till', ...characterIds.map(cashAccount)];
        const pick = (list: string[], at: number) => list[at % list.length] ?? '';
        const move = () =>
          economy.transfer(pick(accounts, from), pick(accounts, to), amount, 'test');
        const before = balancesIn(game);
        const code = codeOf(() => {
          if (kind === 'move') move();
          if (kind === 'create')
            characterIds.push(characters.create(ada.accountId, `Name ${index}`).id);
          if (kind === 'delete') characters.delete(pick(characterIds, from));
          if (kind === 'open') economy.openAccount('club.till');
          if (kind === 'close') economy.closeAccount('club.till', 'test');
          if (kind !== 'undone') return;
          game.service(Store).transact('test', () => {
            move();
            throw new Refusal('test.undone', 'No.');
          });
        });
        if (code !== 'done') expect(balancesIn(game)).toEqual(before);
        if (kind === 'crash') await game.crash();
        else if (to % 2) await game.advance(0);

        const { [MINT]: mint = 0, ...others } = balancesIn(game);
        expect(Object.values(others).reduce((sum, balance) => sum + balance, mint)).toBe(0);
        expect(Object.values(others).filter((balance) => balance < 0 || balance > CAP)).toEqual([]);
      }

      await game.restart();
      const unexplained = balancesIn(game);
      for (const { from, to, amount } of game.facts(MoneyMoved)) {
        unexplained[from] = (unexplained[from] ?? 0) + amount;
        unexplained[to] = (unexplained[to] ?? 0) - amount;
      }
      expect(Object.values(unexplained).filter(Boolean)).toEqual([]);
      await game.stop();
    },
  );
  await fc.assert(run, { seed: 1, numRuns: 25 });
});
