import { DeleteCharacter, Health, LeaveWorld } from '@applejack/characters';
import {
  EventBus,
  Plugin,
  Refusal,
  Registries,
  Store,
  defineTable,
  type ServiceResolver,
} from '@applejack/core';
import { bootGame } from '@applejack/testing';
import { expect, test } from 'vitest';
import { z } from 'zod';
import {
  ActionCompleted,
  ActionInterrupted,
  ActionView,
  CancelAction,
  Steer,
  TimedActionKinds,
  TimedActions,
  World,
  WorldModule,
  defineTimedAction,
  timedActionKind,
} from '../../index.ts';

const payload = z.object({ ending: z.enum(['well', 'refused', 'broken']) });
const Dig = defineTimedAction({ name: 'farm.dig', payload });
const Grow = defineTimedAction({ name: 'farm.grow', payload, interruptedBy: [] });
const Diary = defineTable({
  name: 'farm.diary',
  row: z.object({ id: z.string(), text: z.string() }),
});

class Farm extends Plugin {
  readonly manifest = {
    id: 'farm',
    displayName: 'Farm',
    version: '1.0.0',
    author: 'Test',
    dependsOn: [],
    requiresFrameworkVersion: '^1.0.0',
  };
  override readonly dependsOn = [WorldModule];

  override initialize(services: ServiceResolver) {
    const diary = services.getRequiredService(Store).open(Diary);
    const note = (text: string) => diary.put({ id: String(diary.size()), text });
    for (const action of [Dig, Grow]) {
      const kind = timedActionKind(action, {
        label: () => 'Working',
        complete(_, { ending }) {
          note('done');
          if (ending !== 'well') throw new Refusal('farm.stony', 'Too stony.');
        },
        interrupted(_, { ending }, cause) {
          if (ending === 'broken') throw new Error('A bug.');
          note(cause);
        },
      });
      services.getRequiredService(Registries).open(TimedActionKinds).add(kind);
    }
  }
}

async function boot(action = Dig, ending: z.output<typeof payload>['ending'] = 'well') {
  const game = await bootGame({ plugins: [Farm] });
  const ada = await game.join('Ada');
  const start = () =>
    game
      .service(TimedActions)
      .start(ada.characterId, action, { durationMs: 5000, payload: { ending } });
  start();
  await game.advance(0);
  const told = () =>
    game.journal
      .flatMap(({ changes }) => changes)
      .flatMap(([table, , row]) => (table === Diary.name ? [Diary.row.parse(row).text] : []));
  return { game, ada, start, told };
}
type Town = Awaited<ReturnType<typeof boot>>;

test('an action shows its progress, keeps its doer busy, and completes once', async () => {
  const { game, ada, start, told } = await boot();
  const { action } = await ada.view(ActionView);
  expect(action).toMatchObject({
    label: 'Working',
    canCancel: true,
    endsAtMs: (action?.startedAtMs ?? 0) + 5000,
  });
  expect(start).toThrow('busy');
  await game.advance(4999);
  expect(told()).toEqual([]);
  await game.advance(10_000);
  expect(told()).toEqual(['done']);
  expect(await ada.view(ActionView)).toEqual({ action: null });
  await game.stop();
});

const INTERRUPTIONS: [string, (town: Town) => unknown][] = [
  ['moving', ({ ada }) => ada.run(Steer, { x: 1, y: 0 })],
  ['moving', ({ game, ada }) => game.service(World).teleport(ada.characterId, { x: 1, y: 1 })],
  ['downed', ({ game, ada }) => game.service(Health).damage(ada.characterId, 100, 'test')],
  ['leaving', ({ ada }) => ada.run(LeaveWorld)],
  ['leaving', ({ game }) => game.crash()],
  ['cancelling', ({ ada }) => Promise.all([ada.attempt(CancelAction), ada.attempt(CancelAction)])],
];

test.each(INTERRUPTIONS)('%s is told once (%#)', async (cause, interrupt) => {
  const town = await boot();
  await interrupt(town);
  await town.game.advance(10_000);
  await town.game.restart();
  await town.game.advance(10_000);
  expect(town.told()).toEqual([cause]);
  expect(town.game.facts(ActionInterrupted)).toMatchObject([{ cause, kind: 'farm.dig' }]);
  await town.game.stop();
});

test.each(INTERRUPTIONS)('%s does not stop a kind that ignores it (%#)', async (_, interrupt) => {
  const town = await boot(Grow);
  await interrupt(town);
  await town.game.advance(10_000);
  expect(town.told()).toEqual(['done']);
  await town.game.stop();
});

test('a completion that is refused is rolled back, and told as an interruption', async () => {
  const { game, told } = await boot(Dig, 'refused');
  await game.advance(5000);
  expect(told()).toEqual(['refused']);
  await game.stop();
});

test('endings that fail for the moment are retried, and only ten may wait', async () => {
  const { game, start, told } = await boot();
  const release = game.service(EventBus).subscribe(
    ActionCompleted,
    () => {
      throw new Refusal('core.unavailable', 'Not now.');
    },
    { delivery: 'atomic' },
  );
  for (let count = 1; count < 10; count++) {
    await game.advance(5000);
    start();
  }
  await game.advance(5000);
  expect(start).toThrow(expect.objectContaining({ code: 'world.busy' }));
  expect(told()).toEqual([]);
  release();
  await game.advance(61_000);
  expect(told()).toEqual(Array(10).fill('done'));
  await game.stop();
});

test('an action whose plugin is away is inert, and completes when it is back', async () => {
  const { game, ada, told } = await boot(Grow);
  await game.removePlugin('farm');
  expect(game.service(TimedActions).current(ada.characterId)).toBeUndefined();
  await game.advance(10_000);
  await game.restart();
  await game.loadPlugin(Farm);
  await game.advance(5000);
  expect(told()).toEqual(['done']);
  await game.stop();
});

test('a kind that throws keeps nobody from leaving, and is not asked over and over', async () => {
  const { game, ada } = await boot(Dig, 'broken');
  await ada.run(LeaveWorld);
  await game.advance(10_000);
  expect(game.takeErrors()).toHaveLength(1);
  await game.stop();
});

test('deleting a character ends its action, and leaves nothing', async () => {
  const { game, ada, told } = await boot(Grow);
  await ada.run(DeleteCharacter, { characterId: ada.characterId });
  await game.advance(10_000);
  expect(told()).toEqual(['deleted']);
  expect(JSON.stringify(game.kernel.snapshot())).not.toContain(ada.characterId);
  await game.stop();
});
