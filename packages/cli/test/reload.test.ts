import { renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { examplesIn } from './docs.fixture.ts';
import { eventually, newTown, pluginSource, saying, serve, write } from './town.fixture.ts';

const [TIP_JAR] = examplesIn('plugins.md');
const says = (server, id, value) =>
  eventually(async () => expect(await server.admin.run(`${id}.say`)).toEqual(value));

test('a plugin is saved, edited, broken and deleted while a player stays connected', async () => {
  const folder = await newTown();
  const server = await serve(folder);
  const ann = await server.join('Ann');
  const connection = await ann.connect();
  const interruptions = [];
  connection.onStatus((status) => interruptions.push(status));
  let panels = [];
  connection.watch('core.panels', ({ value }) => (panels = value.panels.map(({ name }) => name)));
  const tip = (amount) => connection.run('tip-jar.tip', { amount });
  const grant = () =>
    server.admin.run('economy.grant', { characterId: ann.characterId, amount: 13 });

  write(folder, { 'plugins/tip-jar.ts': TIP_JAR });
  expect(await eventually(() => tip(5))).toEqual({ total: 5 });
  await expect(tip(150)).rejects.toMatchObject({ code: 'tip-jar.too-generous' });

  const edited = TIP_JAR.replace('> 100', '> 200')
    .replace('CoreServices,', 'CoreServices, EventBus, Hud, definePanel,')
    .replace('{ Economy,', '{ MovingMoney, Economy,')
    .replace(
      'const tips =',
      "services.getRequiredService(EventBus).subscribe(MovingMoney, (move) => { if (move.amount === 13) move.cancel('Unlucky'); }); const tips =",
    )
    .replace(
      'const tips =',
      "services.getRequiredService(Hud).register(definePanel({ name: 'tip-jar.jar', title: 'Jar' }), () => []); const tips =",
    );
  write(folder, { 'plugins/tip-jar.ts': edited });
  expect(await eventually(() => tip(150))).toEqual({ total: 155 });
  expect(panels).toContain('tip-jar.jar');
  await expect(grant()).rejects.toThrow('Unlucky');

  write(folder, { 'plugins/tip-jar.ts': `\n\nconst = ;\n${edited}` });
  await eventually(() =>
    expect(server.output()).toMatch(/ERROR \(tip-jar\).*plugins\/tip-jar.ts:3/),
  );
  expect(await tip(150)).toEqual({ total: 305 });

  rmSync(join(folder, 'plugins/tip-jar.ts'));
  await eventually(() => expect(panels).not.toContain('tip-jar.jar'));
  await expect(tip(1)).rejects.toMatchObject({ code: 'core.unknown-command' });
  await expect(grant()).resolves.toBeNull();
  expect(await server.statuses()).not.toHaveProperty('tip-jar');

  write(folder, { 'plugins/tip-jar.ts': TIP_JAR });
  expect(await eventually(() => tip(1))).toEqual({ total: 306 });
  expect(interruptions).toEqual([]);
});

test('quick saves, saves by rename and half-written files never leave a gap, and the last save wins', async () => {
  const version = (number) => pluginSource('echo', saying('echo', number));
  const folder = await newTown({ 'plugins/echo.ts': version(100) });
  const server = await serve(folder);
  const file = join(folder, 'plugins/echo.ts');
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  let isSaving = true;
  const heard = (async () => {
    const answers = [];
    while (isSaving) answers.push(await server.admin.run('echo.say').catch(({ code }) => code));
    return answers;
  })();

  for (let number = 101; number <= 130; number++) {
    if (number % 3 === 0) {
      renameSync(file, `${file}~`);
      write(folder, { 'plugins/.echo.ts.swp': version(number) });
      renameSync(join(folder, 'plugins/.echo.ts.swp'), file);
    } else {
      write(folder, { 'plugins/echo.ts': version(number).slice(0, (number * 37) % 200) });
      await pause((number * 13) % 70);
      write(folder, { 'plugins/echo.ts': version(number) });
    }
    await pause((number * 29) % 90);
  }
  await says(server, 'echo', 130);
  isSaving = false;
  const answers = await heard;
  expect(answers.filter((answer) => typeof answer !== 'number')).toEqual([]);
  expect(answers).toEqual(answers.toSorted((a, b) => a - b));
});

test('edits to imported files, settings and content take effect, and a broken one leaves the last good', async () => {
  const item = (name) =>
    `items:\n  kit.pear:\n    name: ${name}\n    category: food\n    weight: 1\n`;
  const folder = await newTown({
    'plugins/kit/index.ts': pluginSource(
      'kit',
      `configure(context) { this.word = context.load(core.defineConfig({ name: 'kit', schema: z.object({ word: z.string().default('none') }) })).word; }
      ${saying('kit', '[near, far, this.word]')}`,
      { top: "import near from './near.json'; import { far } from '../../lib/far.ts';" },
    ),
    'plugins/kit/near.json': '1',
    'plugins/kit/content/items.yaml': item('Pear'),
    'lib/far.ts': 'export const far = 1;',
  });
  const server = await serve(folder, { environment: { WORD: 'secret' } });
  const ann = await server.join('Ann');
  await server.admin.run('inventory.grant', {
    characterId: ann.characterId,
    item: 'kit.pear',
    count: 1,
  });
  const isCalled = (name) =>
    eventually(async () =>
      expect((await ann.client.read('inventory.carried')).stacks).toContainEqual(
        expect.objectContaining({ name }),
      ),
    );

  write(folder, { 'plugins/kit/near.json': '2' });
  await says(server, 'kit', [2, 1, 'none']);
  write(folder, { 'lib/far.ts': 'export const far = 2;' });
  await says(server, 'kit', [2, 2, 'none']);
  write(folder, { 'applejack.yaml': 'plugins:\n  kit:\n    word: ${WORD}\n' });
  await says(server, 'kit', [2, 2, 'secret']);
  write(folder, { 'plugins/kit/content/items.yaml': item('Nashi') });
  await isCalled('Nashi');
  write(folder, { 'content/more/fruit.yml': item('Quince') });
  await isCalled('Quince');

  write(folder, {
    'content/more/fruit.yml': item('Medlar').replace('weight', 'wieght'),
    'applejack.yaml': 'plugins: [',
  });
  await eventually(() =>
    expect(server.output()).toMatch(/last good settings stay.*applejack.yaml:1/s),
  );
  await eventually(() =>
    expect(server.output()).toMatch(
      /last good content stays.*content\/more\/fruit.yml:5: .*"weight"/s,
    ),
  );
  await isCalled('Quince');
  await says(server, 'kit', [2, 2, 'secret']);
});

test("an unloaded plugin's raw timers end with it", async () => {
  const folder = await newTown({
    'plugins/ticker.ts': pluginSource(
      'ticker',
      'ready() { setInterval(() => globalThis.ticks++, 1); }',
      {
        top: 'globalThis.ticks = 0; setInterval(() => globalThis.ticks++, 1);',
      },
    ),
    'plugins/meter.ts': pluginSource('meter', saying('meter', 'globalThis.ticks')),
  });
  const server = await serve(folder);
  await eventually(async () => expect(await server.admin.run('meter.say')).toBeGreaterThan(5));
  rmSync(join(folder, 'plugins/ticker.ts'));
  await eventually(async () => expect(await server.statuses()).not.toHaveProperty('ticker'));
  const ticks = await server.admin.run('meter.say');
  await new Promise((resolve) => setTimeout(resolve, 100));
  expect(await server.admin.run('meter.say')).toBe(ticks);
});
