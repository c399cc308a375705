import { CharactersModule, ConditionSources, Health } from '@applejack/characters';
import { Plugin, Refusal, Registries, Toast, phrase } from '@applejack/core';
import type { ServiceRegistry, ServiceResolver } from '@applejack/core';
import { Economy, EconomyModule } from '@applejack/economy';
import { describe, expect, it } from 'vitest';
import {
  JobsModule,
  JoinJob,
  MyJobsView,
  Payday,
  PaydayEntries,
  SalaryPaid,
  SalaryPolicy,
} from '../index.ts';
import { bootTown } from './town.fixture.ts';

function pluginThat(act: (services: ServiceResolver, registry: ServiceRegistry) => void) {
  return class extends Plugin {
    readonly manifest = {
      id: 'example',
      displayName: 'Example',
      version: '1.0.0',
      author: 'Tests',
      dependsOn: [],
      requiresFrameworkVersion: '^1.0.0',
    };
    override readonly dependsOn = [CharactersModule, EconomyModule, JobsModule];
    override registerServices(registry: ServiceRegistry, services: ServiceResolver) {
      act(services, registry);
    }
  };
}

describe('payday', () => {
  it('pays those in the world for their duty, every 300 seconds', async () => {
    const { game, ada, cy, cash } = await bootTown();
    await ada.run(JoinJob, { job: 'chef' });
    await cy.run('characters.leave');
    await game.advance(299_999);
    expect(cash()).toEqual([2000, 2000, 2000]);
    await game.advance(1);
    expect(cash()).toEqual([2150, 2200, 2000]);
    await game.advance(300_000);
    expect(cash()).toEqual([2300, 2400, 2000]);
    game.service(Payday).runFor(cy.characterId);
    expect(cash()).toEqual([2300, 2400, 2200]);
    await game.stop();
  });

  it('keeps its hour across a restart', async () => {
    const { game, ada, cash } = await bootTown();
    await game.advance(200_000);
    await game.restart({ downForMs: 1_000_000 });
    await ada.enter();
    await game.advance(100_000);
    expect(cash()).toEqual([2200, 2000, 2000]);
    await game.stop();
  });

  it('passes over the downed and the jailed', async () => {
    const { game, ada, bo, cash } = await bootTown();
    await game.loadPlugin(
      pluginThat((services) =>
        services
          .getRequiredService(Registries)
          .open(ConditionSources)
          .add({
            name: 'jailed',
            message: phrase('example.jailed', 'Jailed'),
            appliesTo: (id) => id === bo.characterId,
          }),
      ),
    );
    await game.advance(290_000);
    game.service(Health).damage(ada.characterId, 100, 'fall');
    await game.advance(10_000);
    expect(cash()).toEqual([2000, 2000, 2200]);
    await game.stop();
  });

  it("pays the rest when one worker's pay fails, and makes it up later", async () => {
    const { game, ada, bo, cash } = await bootTown();
    await game.loadPlugin(
      pluginThat((_, registry) => {
        registry.replace(SalaryPolicy, {
          salaryOf({ characterId }) {
            if (characterId === ada.characterId) throw new Error('broken');
            return characterId === bo.characterId ? 0.5 : 7;
          },
        });
      }),
    );
    await game.advance(300_000);
    expect(cash()).toEqual([2000, 2000, 2007]);
    expect(game.takeErrors()).toHaveLength(2);
    await game.removePlugin('example');
    await game.advance(301_000);
    expect(cash()).toEqual([2400, 2400, 2207]);
    await game.stop();
  });

  it('undoes only the entry that fails, and tells the player of a refusal', async () => {
    const { game, ada, bo, cash } = await bootTown();
    await game.loadPlugin(
      pluginThat((services) => {
        const economy = services.getRequiredService(Economy);
        const entries = services.getRequiredService(Registries).open(PaydayEntries);
        entries.add((id) => {
          economy.charge(id, 50, 'tax');
          if (id === ada.characterId) throw new Error('broken');
          if (id === bo.characterId) throw new Refusal('example.no', 'No tax today.');
        });
        entries.add((id) => {
          economy.pay(id, 1, 'gift');
        });
      }),
    );
    await game.advance(300_000);
    expect(cash()).toEqual([2201, 2201, 2151]);
    expect(game.takeErrors()).toHaveLength(1);
    expect(bo.notices(Toast)).toContainEqual({ text: 'No tax today.', tone: 'warning' });
    await game.stop();
  });

  it('is spread over ticks, and skips whoever is deleted meanwhile', async () => {
    const { game, bo } = await bootTown({ settings: { jobs: { paydayBatchSize: 1 } } });
    await game.advance(300_000);
    expect(game.facts(SalaryPaid)).toHaveLength(1);
    await bo.run('characters.delete', { characterId: bo.characterId });
    await game.advance(100);
    expect(game.facts(SalaryPaid)).toHaveLength(2);
    await game.advance(300_000);
    expect(game.facts(SalaryPaid)).toHaveLength(4);
    await game.stop();
  });

  it.each(['restart', 'crash'])('pays all who were due, once, across a %s', async (stop) => {
    const { game, cash } = await bootTown({ settings: { jobs: { paydayBatchSize: 1 } } });
    await game.advance(300_000);
    expect(game.facts(SalaryPaid)).toHaveLength(1);
    await game[stop]();
    await game.advance(400_000);
    expect(cash()).toEqual([2200, 2200, 2200]);
    await game.stop();
  });

  it('is retried whole after a temporary refusal, and repeats nothing', async () => {
    const { game, ada, bo, cy, cash } = await bootTown();
    let isDown = true;
    await game.loadPlugin(
      pluginThat((services) => {
        services
          .getRequiredService(Registries)
          .open(PaydayEntries)
          .add((id) => {
            if (isDown && id === ada.characterId) throw new Refusal('core.reloading', 'Wait.');
            services.getRequiredService(Economy).pay(id, 1, 'gift');
          });
      }),
    );
    await game.advance(300_000);
    expect(cash()).toEqual([2000, 2201, 2201]);
    isDown = false;
    for (const player of [ada, bo, cy]) await player.run('characters.leave');
    await game.restart();
    await game.advance(200_000);
    expect(cash()).toEqual([2201, 2201, 2201]);
    game.takeErrors();
    await game.stop();
  });

  it('promotes for service where a grade says so', async () => {
    const { game, ada } = await bootTown();
    await ada.run(JoinJob, { job: 'chef' });
    for (let count = 0; count < 5; count++) {
      await ada.run('characters.describe', { description: `Shift ${count}` });
      await game.advance(300_000);
    }
    const paid = game.facts(SalaryPaid).filter(({ job }) => job === 'chef');
    expect(paid.map(({ amount }) => amount)).toEqual([150, 150, 150, 175, 175]);
    expect((await ada.view(MyJobsView)).jobs[1]).toMatchObject({
      grade: { id: 'senior' },
      salary: 175,
    });
    await game.stop();
  });
});
