import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { Plugin, PluginsView, defineConfig, defineService, validateManifest } from '../index.ts';
import { ada, boom, coreOf, moduleOf, pending, Sold } from '../boot/town.fixture.ts';
import { STAGES, bootPlugins, needs, pluginOf, saying } from './plugins.fixture.ts';

describe('a manifest', () => {
  test('gives the plugin its identity', () => {
    const plugin = new (pluginOf('jar', needs('bank')))();
    expect(plugin).toMatchObject({
      id: 'jar',
      name: 'The jar',
      dependsOnIds: ['bank'],
      isPlugin: true,
    });
  });

  test('has all its problems reported at once', () => {
    const problems = validateManifest({
      id: 'jar',
      displayName: '',
      author: ' ',
      dependsOn: ['', 'jar'],
    });
    expect(problems.map((problem) => problem.split(':')[0]).sort()).toEqual(
      [
        'author',
        'dependsOn',
        'dependsOn[0]',
        'displayName',
        'requiresFrameworkVersion',
        'version',
      ].map((field) => `manifest.${field}`),
    );
    for (const odd of [undefined, null, 5, [], { id: 7, dependsOn: 'x' }])
      expect(validateManifest(odd)).not.toEqual([]);
  });

  test('that is malformed disables its plugin, which takes no place in the graph and is never run', async () => {
    const trace = [];
    const { game, states, reasonOf } = await bootPlugins([
      pluginOf('bad', { trace, manifest: { author: '' } }),
      pluginOf('user', { trace, ...needs('bad') }),
    ]);
    await game.kernel.stop();
    expect([states(), trace]).toEqual([{ bad: 'Disabled', user: 'Disabled' }, []]);
    expect(reasonOf('user')).toMatch(/needs bad, which is disabled.*author/);
  });

  test.each([
    ['1.0.0', 'Loaded'],
    ['>=0.9 <3', 'Loaded'],
    ['0.9.0', 'Disabled'],
    ['1.999.0', 'Disabled'],
    ['^2', 'Disabled'],
    ['the latest', 'Disabled'],
  ])('that requires the framework version %s is %s', async (requiresFrameworkVersion, state) => {
    expect(
      (await bootPlugins([pluginOf('jar', { manifest: { requiresFrameworkVersion } })])).states(),
    ).toEqual({ jar: state });
  });

  test("cannot take a module's id", async () => {
    const { reasonOf } = await bootPlugins([pluginOf('shop')], { modules: [moduleOf('shop')] });
    expect(reasonOf('shop')).toMatch(/reserved/);
  });
});

describe('the resolution pass', () => {
  test('disables only those that spoil the graph, and those that need them', async () => {
    const { states, reasonOf } = await bootPlugins([
      pluginOf('egg', needs('hen')),
      pluginOf('hen', needs('egg')),
      pluginOf('cook', needs('egg')),
      pluginOf('orphan', needs('nobody')),
      pluginOf('twin'),
      pluginOf('sound'),
    ]);
    expect(states()).toEqual({
      egg: 'Disabled',
      hen: 'Disabled',
      cook: 'Disabled',
      orphan: 'Disabled',
      twin: 'Loaded',
      sound: 'Loaded',
    });
    expect([reasonOf('hen'), reasonOf('cook'), reasonOf('orphan'), reasonOf('sound')]).toEqual([
      expect.stringMatching(/cycle: egg -> hen -> egg/),
      expect.stringMatching(/needs egg/),
      expect.stringMatching(/nobody/),
      null,
    ]);
  });

  test('disables both of two newcomers with one id, but never one that is running', async () => {
    const { game, catalog } = await bootPlugins([pluginOf('old')]);
    const source = (name, id) => ({ name, fallbackId: name, plugins: [pluginOf(id)] });
    await game.kernel.updatePlugins({
      changed: [source('a', 'twin'), source('b', 'twin'), source('c', 'old')],
    });
    expect(
      catalog()
        .current()
        .map(({ source, state }) => `${source} ${state}`)
        .sort(),
    ).toEqual(['a Disabled', 'b Disabled', 'c Disabled', 'plugins/old Loaded']);
  });

  test('counts every concrete class of a source, and not their base', async () => {
    const { game, states } = await bootPlugins([]);
    await game.kernel.updatePlugins({
      changed: [
        {
          name: 'pack',
          fallbackId: 'pack',
          plugins: [class extends Plugin {}, pluginOf('a'), pluginOf('b')],
        },
      ],
    });
    expect(states()).toEqual({ a: 'Loaded', b: 'Loaded' });
  });

  test('does not save a module that depends on a plugin', async () => {
    const Needy = class extends moduleOf('needy') {
      get dependsOnIds() {
        return ['jar'];
      }
    };
    await expect(bootPlugins([pluginOf('jar')], { modules: [Needy] })).rejects.toMatchObject({
      involvedIds: ['needy', 'jar'],
    });
  });
});

describe('the boot', () => {
  test('follows the modules, goes stage by stage in dependency order, and is undone in reverse', async () => {
    const trace = [];
    const Shop = moduleOf('shop', {
      ready: () => void trace.push('shop.ready'),
      shutdown: () => void trace.push('shop.shutdown'),
    });
    const { game } = await bootPlugins([
      pluginOf('a', { trace, ...needs('b') }),
      pluginOf('b', { trace, dependsOn: [Shop] }),
    ]);
    await game.stop();
    expect(trace).toEqual([
      'shop.ready',
      ...STAGES.flatMap((stage) => [`b.${stage}`, `a.${stage}`]),
      'a.shutdown',
      'b.shutdown',
      'shop.shutdown',
    ]);
  });

  test.each(STAGES)(
    'quarantines one that throws in %s at once, after its dependents',
    async (stage) => {
      const trace = [];
      const { game, states, reasonOf } = await bootPlugins([
        pluginOf('a', { trace, [stage]: boom }),
        pluginOf('b', { trace, ...needs('a') }),
        pluginOf('c', { trace, ...needs('b'), shutdown: boom }),
        pluginOf('d'),
      ]);
      expect(states()).toEqual({ a: 'Failed', b: 'Disabled', c: 'Disabled', d: 'Loaded' });
      expect(reasonOf('a')).toBe(`a failed in ${stage}. boom`);
      expect(reasonOf('c')).toBe(
        `It needs b, which waits for a, which failed. a failed in ${stage}. boom`,
      );
      expect(game.takeErrors().map(({ module }) => module)).toEqual(['c', 'a', 'b', 'c']);

      await game.stop();
      const earlier = STAGES.slice(0, STAGES.indexOf(stage)).flatMap((each) => [
        `a.${each}`,
        `b.${each}`,
        `c.${each}`,
      ]);
      expect(trace).toEqual([...earlier, `a.${stage}`, 'c.shutdown', 'b.shutdown', 'a.shutdown']);
    },
  );

  test('fails a stage that hangs, and refuses what that stage registers later', async () => {
    const { game, reasonOf } = await bootPlugins([]);
    const gate = pending();
    let late;
    const loading = game.loadPlugin(
      pluginOf('slow', {
        initialize: (services) => (late = gate.promise.then(() => saying('slow', 1)(services))),
      }),
    );
    await game.advance(5_000);
    await loading;
    expect(reasonOf('slow')).toMatch(/failed in initialize.*5000 ms/);
    gate.resolve();
    await expect(late).rejects.toThrow(/slow has been shut down/);
  });

  test('leaves nothing of a quarantined plugin, not even a replaced service', async () => {
    const Prices = defineService('Prices');
    const Shop = moduleOf('shop', {
      registerServices: (registry) => registry.addSingleton(Prices, { apple: () => 1 }),
    });
    const { game } = await bootPlugins([], { modules: [Shop] });
    const prices = game.service(Prices);
    const heard = [];
    await game.loadPlugin(
      pluginOf('sale', {
        dependsOn: [Shop],
        registerServices: (registry) => registry.replace(Prices, { apple: () => 0 }),
        initialize(services) {
          saying('sale', 1)(services);
          coreOf(services).events.subscribe(Sold, () => heard.push('fact'));
          coreOf(services).clock.after(1, () => heard.push('timer'));
        },
        ready() {
          heard.push(prices.apple());
          boom();
        },
      }),
    );
    coreOf(game.kernel.services).events.publish(Sold, { count: 1 });
    await game.advance(10);
    expect([heard, prices.apple()]).toEqual([[0], 1]);
    expect(await game.admin.attempt('sale.say')).toMatchObject({ code: 'core.unknown-command' });
  });

  test('fails only the plugin whose settings are wrong, and warns of a section for an absent one', async () => {
    const configure = (context) =>
      void context.load(
        defineConfig({ name: 'jar', schema: z.object({ limit: z.int().default(1) }) }),
      );
    const { game, states, reasonOf } = await bootPlugins(
      [pluginOf('jar', { configure }), pluginOf('other')],
      {
        settings: { plugins: { jar: { limt: 2 }, gone: {} } },
      },
    );
    expect(states()).toEqual({ jar: 'Failed', other: 'Loaded' });
    expect(reasonOf('jar')).toMatch(/plugins.jar.limt: .*"limit"/);
    expect(game.logs).toContainEqual(
      expect.objectContaining({ level: 'warn', message: expect.stringMatching(/plugins.gone/) }),
    );
  });
});

test('only staff see the catalog, or play while a required plugin is down', async () => {
  const { game } = await bootPlugins(
    [pluginOf('whitelist', { ready: boom }), pluginOf('jar', { initialize: saying('jar', 1) })],
    {
      requiredPlugins: ['whitelist'],
    },
  );
  await expect(game.as(ada).view(PluginsView)).rejects.toMatchObject({ code: 'core.forbidden' });
  expect(await game.as(ada).attempt('jar.say')).toMatchObject({ code: 'core.locked' });
  expect(await game.admin.run('jar.say')).toBe(1);
  await game.loadPlugin(pluginOf('whitelist'));
  expect(await game.as(ada).run('jar.say')).toBe(1);
});
