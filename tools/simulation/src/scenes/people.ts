import { World } from '@applejack/world';
import type { Scene, Troupe } from '../troupe.ts';

export const chatting: Scene = async (troupe) => {
  const { ada, bo, staff } = troupe;
  await troupe.fund(ada, 100);
  await staff.run('jobs.assign', { characterId: ada.characterId, job: 'supplier' });
  for (const channel of ['say', 'me', 'do', 'whisper', 'yell', 'ooc', 'advert', 'radio', 'help'])
    await ada.run(`chat.${channel}`);
  await ada.run('jobs.quit', { job: 'supplier' });
  await bo.run('chat.pm', { to: ada.characterId });
  await bo.run('chat.roll', { dice: '4d6kh3' });
  await ada.run('chat.r', { dice: '4dF luck' });
  await bo.run('chat.send', { line: '/me waves' });
  await bo.run('characters.describe');
  await bo.run('world.steer', { x: 1, y: 0, run: true });
  await bo.run('world.steer', { x: 0, y: 0 });
};

export const working: Scene = async (troupe) => {
  const { ada, bo, staff, stage } = troupe;
  const [job, grade] = stage.chance.oneIn(2) ? ['chef', 'head-chef'] : ['mechanic', 'master'];
  await troupe.gather('job-centre');
  await ada.run('jobs.join', { job });
  await ada.run('jobs.end-duty');
  await ada.run('jobs.start-duty', { job });
  await staff.run('jobs.assign', { characterId: ada.characterId, job, grade });
  for (const verb of ['hire', 'promote', 'demote', 'dismiss'])
    await ada.run(`jobs.${verb}`, { characterId: bo.characterId, job });
  await staff.run('jobs.remove', { characterId: ada.characterId, job });
};

export const storytelling: Scene = async ({ ada, bo, cy }) => {
  await ada.run('campaigns.open', { system: 'duality', name: 'The long night' });
  for (const guest of [bo, cy]) {
    await ada.run('campaigns.invite', { characterId: guest.characterId });
    await guest.run('campaigns.join');
  }
  await ada.run('campaigns.start-session');
  await ada.run('campaigns.narrate');
  await bo.run('campaigns.roll', { input: { difficulty: 12 } });
  await bo.run('duality.roll', { difficulty: 12 });
  await ada.run('campaigns.adjust', { track: 'fear', amount: 1 });
  await ada.run('campaigns.end-session');
  await bo.run('campaigns.leave');
  await ada.run('campaigns.remove', { characterId: cy.characterId });
  for (const campaignId of await ada.list('campaignId', 'campaigns.mine'))
    await ada.run('campaigns.close', { campaignId });
};

/** Swears Ada in as mayor and Bo as an officer for the length of a story. */
async function inOffice(troupe: Troupe, story: () => Promise<void>): Promise<void> {
  const offices = [
    { characterId: troupe.ada.characterId, job: 'officials.mayor' },
    { characterId: troupe.bo.characterId, job: 'officials.officer' },
  ];
  for (const office of offices) await troupe.staff.run('jobs.assign', office);
  await story();
  for (const office of offices) await troupe.staff.run('jobs.remove', office);
}

export const policing: Scene = async (troupe) => {
  const { ada, bo, cy } = troupe;
  const suspect = { characterId: cy.characterId };
  await troupe.gather('police-station');
  const stackId = await troupe.supply(cy, 'lockpick');
  await inOffice(troupe, async () => {
    await ada.run('officials.set-law', { number: 1, text: 'No running' });
    await cy.run('officials.read-laws');
    await bo.run('officials.request-warrant', { name: cy.actor.id, kind: 'search' });
    await ada.see('core.panels');
    await ada.run('officials.decide');
    await ada.run('law.issue-warrant', { ...suspect, kind: 'arrest' });
    for (const verb of ['restrain', 'unrestrain', 'restrain', 'search'])
      await bo.run(`law.${verb}`, suspect);
    await bo.run('law.confiscate', { stackId });
    await bo.run('law.jail', suspect);
    await ada.run('law.release', suspect);
    await bo.run('law.return-evidence', suspect);
    await ada.run('law.issue-warrant', { ...suspect, kind: 'search' });
    await ada.run('law.revoke-warrant', { ...suspect, kind: 'search' });
    await ada.run('officials.start-lockdown');
    await ada.run('officials.end-lockdown');
  });
};

export const housekeeping: Scene = async (troupe) => {
  const { ada, bo, cy, staff, players, stage } = troupe;
  const world = stage.server.service(World);
  const home = stage.chance.pick(world.places('home'));
  const door = world.doors().find(({ place }) => place === home?.name);
  if (!home || !door) return;
  const at = { doorId: door.id };
  await troupe.fund(cy, 45_000);
  await troupe.gather(home.name);
  const stackId = await troupe.supply(cy, 'apple', 3);
  await troupe.supply(ada, 'lockpick');
  const positions = players.map(({ characterId }) => ({ characterId, x: door.x, y: door.y }));
  await staff.run('world.report', { positions });
  await cy.run('property.buy', at);
  await troupe.gather(home.name, [cy]);
  const to = await troupe.choose(cy, 'containerId', 'world.interactions');
  await cy.run('inventory.move', { stackId, to });
  await staff.run('world.report', { positions });
  await cy.run('property.share', { ...at, to: bo.characterId });
  await bo.run('property.lock', at);
  await bo.run('property.unlock', at);
  await cy.run('property.unshare', { ...at, to: bo.characterId });
  await cy.run('property.lock', at);
  await ada.run('property.pick-lock', at);
  await inOffice(troupe, async () => {
    await ada.run('law.issue-warrant', { characterId: cy.characterId, kind: 'search' });
    await bo.run('law.ram', at);
  });
  await troupe.wait(stage.chance.int(0, 12));
  if (stage.chance.oneIn(2)) await cy.run('property.sell', at);
  else await staff.run('property.evict', at);
};
