import { eventually, pluginSource, saying, write } from '../test/town.fixture.ts';

/** A plugin that names every panel of its town. */
export const LISTER = pluginSource(
  'lister',
  saying('lister', 'services.getRequiredService(core.Hud).list().map(({ name }) => name)'),
);

export const objectsIn = (value) =>
  typeof value === 'object' && value ? [value, ...Object.values(value).flatMap(objectsIn)] : [];

/** Has Ada see every panel, with `stage` for those that only its town has. Gives each as it was seen. */
export async function gatherPanels(server, folder, stage) {
  const { admin } = server;
  const [ada, bo] = [await server.join("Ada O'Hare"), await server.join('Bo')];
  const names = await admin.run('lister.say');
  const panels = new Map();
  const keep = (panel) => panels.set(JSON.stringify(panel), { ...panel, history: { rows: [] } });

  /** Waits out the rate limit, which a player could not reach by hand. */
  async function read(name, input) {
    for (;;) {
      const answer = await ada.client.read(name, input).catch((error) => error);
      if (!(answer instanceof Error)) return answer;
      if (!/rate-limited|too-many/.test(answer.code)) return undefined;
      await new Promise((resolve) => setTimeout(resolve, 200));
    }
  }
  const opened = new Set();
  async function open(name, input, isFollowed = true) {
    const panel = await read('core.panel', { name, input });
    if (!panel || panels.has(JSON.stringify(panel))) return;
    keep(panel);
    opened.add(name);
    const parts = isFollowed ? objectsIn(panel.blocks) : [];
    for (const part of parts.filter((each) => each.panel).slice(0, 3))
      await open(part.panel, part.input, false);
    for (const { name: key, tabs } of parts.filter(({ type }) => type === 'tabs'))
      for (const { value } of tabs) await open(name, { ...input, [key]: value }, false);
  }
  async function look() {
    for (const panel of (await read('core.panels')).panels)
      if (panel.display !== 'always') await open(panel.name);
      else if (panel.blocks.length) keep(panel);
    for (const { panel } of (await read('core.tools')).tools)
      if (!opened.has(panel)) await open(panel);
    for (const { actions } of (await read('world.interactions')).targets)
      for (const { type, name, input } of actions) if (type !== 'command') await open(name, input);
  }
  async function goTo(place) {
    for (const { characterId } of [ada, bo])
      await admin.run('world.teleport', { characterId, place });
    await look();
  }

  await bo.client.run('characters.describe', { description: 'Tall]label[0,0;and <b>bold</b>' });
  await admin.run('economy.adjust', { characterId: ada.characterId, amount: 9e4, reason: 'test' });
  const { accountId } = await ada.client.read('accounts.me');
  await admin.run('accounts.grant-role', { accountId, role: 'moderator' });
  await ada.client.run('staff.announce', { text: 'Hear]ye;' });
  await bo.client.run('staff.report', { text: 'A];b[' });
  await ada.client.run('staff.spectate', { characterId: bo.characterId });
  await look();
  await ada.client.run('staff.stop-spectating');
  await open('staff.player', { characterId: bo.characterId });
  await ada.client.run('world.emote', { emote: 'sit' });
  await look();
  await stage({ admin, ada, bo, goTo, join: server.join, look, open });

  await bo.client.run('commerce.trade', { to: ada.characterId });
  await look();
  await ada.client.run('commerce.trade', { to: bo.characterId });
  await open('commerce.trade');
  await ada.client.run('guide.hide');
  const age = { label: 'Age', kind: 'number', isRequired: true };
  write(folder, { 'content/age.json': JSON.stringify({ 'characters.fields': { age } }) });
  await eventually(async () => {
    if (!(await read('characters.creation')).fields.some(({ label }) => label === 'Age'))
      throw new Error('The field has not been loaded.');
  });
  for (const name of names) if (!opened.has(name)) await open(name);
  await admin.run('characters.damage', { characterId: ada.characterId, amount: 999, reason: 'x' });
  await look();
  return { names, panels: [...panels.values()] };
}

async function atADoor({ admin, ada, look, open }, doorId) {
  const { characterId } = ada;
  const { x, y } = (await ada.client.read('world.map')).doors.find(({ id }) => id === doorId);
  await admin.run('world.report', { positions: [{ characterId, x: x + 0.5, y: y + 1.5 }] });
  await ada.client.run('property.buy', { doorId });
  await look();
  await open('property.owned');
}

export const STAGES = {
  async hamlet(scene) {
    const { ada, goTo, look } = scene;
    await atADoor(scene, 'rose-cottage-gate');
    for (const place of ['rose-cottage', 'market', 'counting-house', 'orchard']) await goTo(place);
    await ada.client.run('crafting.craft', { recipe: 'pick-apples' });
    await look();
  },

  async starter(scene) {
    const { admin, ada, bo, goTo, join, look, open } = scene;
    const work = async ({ characterId, client }, job) => {
      await admin.run('jobs.assign', { characterId, job });
      await client.run('jobs.start-duty', { job });
    };
    await goTo('plaza');
    await ada.client.run('errands.take', { route: 'errands.post' });
    await ada.client.run('officials.stand', { manifesto: 'A];b[' });
    const loot = { item: 'robbery.loot', count: 1, metadata: { amount: 5, opensAtMs: 0 } };
    await admin.run('inventory.grant', { characterId: ada.characterId, ...loot });
    const demand = { characterId: ada.characterId, amount: 5, reason: 'A];b[' };
    await bo.client.run('billing.invoice', demand);
    await open('billing.new-invoice', { characterId: bo.characterId });
    await look();
    await atADoor(scene, 'home-1-front');
    for (const place of ['home-1', 'grocery', 'bank', 'farm']) await goTo(place);
    await ada.client.run('crafting.craft', { recipe: 'pick-apples' });
    await look();
    await goTo('dealership');
    await ada.client.run(
      'vehicles.drive',
      await ada.client.run('vehicles.buy', { model: 'sedan' }),
    );
    await look();
    await ada.client.run('vehicles.get-out');

    const campaign = await ada.client.run('campaigns.open', { system: 'duality', name: 'A];b[' });
    await ada.client.run('campaigns.start-session', campaign);
    await open('campaigns.mine', campaign);
    await work(ada, 'officials.mayor');
    await work(bo, 'officials.officer');
    await ada.client.run('officials.start-lockdown');
    const cy = await join('Cy');
    await bo.client.run('officials.request-warrant', {
      name: 'Cy',
      kind: 'arrest',
      grounds: ']x[',
    });
    await goTo('police-station');
    const subject = { characterId: cy.characterId };
    await admin.run('world.teleport', { ...subject, place: 'police-station' });
    await ada.client.run('law.issue-warrant', { ...subject, kind: 'search' });
    await work(ada, 'officials.officer');
    await open('law.search', subject);
    const chief = await join('Di');
    await work(chief, 'officials.commander');
    await chief.client.run('law.issue-warrant', { ...subject, kind: 'arrest' });
    await ada.client.run('law.restrain', subject);
    for (const name of ['law.sentence', 'billing.new-fine']) await open(name, subject);
    const { cash } = await ada.client.read('economy.wallet');
    await admin.run('economy.adjust', { ...demand, amount: -cash });
    await bo.client.run('billing.fine', demand);
    await chief.client.run('law.issue-warrant', { characterId: ada.characterId, kind: 'arrest' });
  },
};
