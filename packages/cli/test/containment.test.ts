import { expect, test } from 'vitest';
import { eventually, newTown, pluginSource, saying, serve } from './town.fixture.ts';

const using = (service, call) =>
  `initialize(services) { services.getRequiredService(core.${service}).${call}; }`;
const needing = (...dependsOn) => ({ manifest: { dependsOn } });

/** By id: the source, the state that it must end in, and what its reason must say. */
const KEPT_OUT = {
  syntax: ['\n\nconst = 1;', 'Disabled', /plugins\/syntax.ts:3/],
  unresolved: [
    "\nimport 'no-such-package';",
    'Disabled',
    /plugins\/unresolved.ts:2: Could not resolve/,
  ],
  misnamed: [
    "import { Comands } from '@applejack/core';\nconsole.log(Comands);",
    'Disabled',
    /plugins\/misnamed.ts:1: No matching export/,
  ],
  nosy: [
    "import '@applejack/core/host';",
    'Disabled',
    /plugins\/nosy.ts:1: A plugin cannot import/,
  ],
  empty: ['', 'Disabled', /exports no class/],
  'at-import': ["\nthrow new Error('boom');", 'Disabled', /plugins\/at-import.ts:2: boom/],
  'import-hangs': [
    pluginSource('import-hangs', '', { top: 'await new Promise(() => {});' }),
    'Disabled',
    /did not finish/,
  ],
  builder: [
    pluginSource('builder', "constructor() { super(); throw new Error('boom'); }"),
    'Disabled',
    /plugins\/builder.ts:3: boom/,
  ],
  ...Object.fromEntries(
    ['configure', 'registerServices', 'initialize', 'ready'].map((stage) => {
      const id = `in-${stage.toLowerCase()}`;
      return [
        id,
        [
          pluginSource(id, `async ${stage}() { await 0; throw new Error('boom'); }`),
          'Failed',
          new RegExp(`${stage}.*plugins/${id}.ts:3: boom`),
        ],
      ];
    }),
  ),
  hangs: [
    pluginSource('hangs', 'ready() { return new Promise(() => {}); }'),
    'Failed',
    /ready.*did not finish/,
  ],
  'no-error': [
    pluginSource(
      'no-error',
      'ready() { throw Object.create(null, { toJSON: { get() { throw 1; } } }); }',
    ),
    'Failed',
    /no Error/,
  ],
  malformed: [
    pluginSource('malformed', '', { manifest: { author: '', version: undefined } }),
    'Disabled',
    /version.*author|author.*version/,
  ],
  future: [
    pluginSource('future', '', { manifest: { requiresFrameworkVersion: '2.0.0' } }),
    'Disabled',
    /needs Applejack \^2.0.0/,
  ],
  orphan: [pluginSource('orphan', '', needing('nobody')), 'Disabled', /nobody/],
  follower: [
    pluginSource('follower', '', needing('in-ready')),
    'Disabled',
    /needs in-ready, which failed/,
  ],
  egg: [pluginSource('egg', '', needing('hen')), 'Disabled', /cycle/],
  hen: [pluginSource('hen', '', needing('egg')), 'Disabled', /cycle/],
  twin: [pluginSource('twin'), 'Disabled', /duplicate/],
  secretive: [
    pluginSource(
      'secretive',
      "configure(context) { context.load(core.defineConfig({ name: 'secretive', schema: z.object({ key: z.string() }) })); }",
    ),
    'Failed',
    /applejack.yaml:5: plugins.secretive.key: .*NO_SUCH_VARIABLE/,
  ],
};

/** By id: a plugin that loads, and then throws `<id> broke` from the place that its id says. */
const CONTAINED = {
  command: saying('command', "{ throw new Error('command broke'); }"),
  timer: using('Clock', "after(1, () => { throw new Error('timer broke'); })"),
  view: using(
    'Views',
    "provide(core.defineView({ name: 'view.it', actor: 'any', output: z.null() }), () => { throw new Error('view broke'); })",
  ),
  panel: using(
    'Hud',
    "register(core.definePanel({ name: 'panel.it', title: 'It' }), () => { throw new Error('panel broke'); })",
  ),
  handler: using(
    'EventBus',
    "subscribe(core.defineEvent('accounts.admitted', z.unknown()), () => { throw new Error('handler broke'); })",
  ),
  rejection: "ready() { Promise.reject('rejection broke'); }",
  'raw-timer':
    "ready() { setTimeout(() => { for (const end = Date.now() + 30; Date.now() < end; ); throw new Error('raw-timer broke'); }, 1); }",
  callback: "ready() { require('node:fs').stat('.', () => { throw 'callback broke'; }); }",
};

test('whatever plugins do wrong, the server and the other plugins carry on, and the log names the culprit', async () => {
  const folder = await newTown({
    ...Object.fromEntries(
      Object.entries(KEPT_OUT).map(([id, [source]]) => [`plugins/${id}.ts`, source]),
    ),
    ...Object.fromEntries(
      Object.entries(CONTAINED).map(([id, body]) => [`plugins/${id}.ts`, pluginSource(id, body)]),
    ),
    'plugins/twin-2.mjs': pluginSource('twin'),
    'plugins/sound.js': pluginSource('sound', saying('sound', "'all is well'")),
    'content/more.yaml':
      'items:\n  pear:\n    name: Pear\n    category: food\n    weight: 1\n    effects: [{ effect: in-ready.magic }]\n',
    'applejack.yaml':
      'server:\n  pluginDeadlineSeconds: 1\nplugins:\n  secretive:\n    key: ${NO_SUCH_VARIABLE}\n',
  });
  const server = await serve(folder);
  const { client } = await server.join('Ann');
  await expect(client.run('command.say')).rejects.toMatchObject({ code: 'core.internal' });
  await expect(client.read('view.it')).rejects.toMatchObject({ code: 'core.internal' });
  expect((await client.read('core.panels')).panels.map(({ name }) => name)).not.toContain(
    'panel.it',
  );

  const statuses = await server.statuses();
  for (const [id, [, state, reason]] of Object.entries(KEPT_OUT)) {
    expect(statuses[id], id).toMatchObject({ state, reason: expect.stringMatching(reason) });
    expect(server.output()).toContain(`ERROR (${id}): Plugin ${id} is ${state}`);
  }
  for (const id of Object.keys(CONTAINED)) {
    await eventually(() =>
      expect(server.output()).toMatch(new RegExp(`ERROR \\(${id}\\): .*${id} broke`)),
    );
    expect(statuses[id].state).toBe('Loaded');
  }
  expect(server.output()).toMatch(/at .*plugins\/raw-timer.ts:3:/);
  expect(server.output()).toContain('A raw timer in raw-timer is slow');
  expect(server.output()).toMatch(/WARN.*content\/more.yaml:6: .*inert/);
  expect(await client.run('sound.say')).toBe('all is well');
});
