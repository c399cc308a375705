import { PanelsView, Toast, ToolsView } from '@applejack/core';
import { Properties } from '@applejack/property';
import { InteractionsView, World } from '@applejack/world';
import { expect, onTestFinished, test } from 'vitest';
import { RamDoor, Search } from '../index.ts';
import { FIELD, bootTown } from './town.fixture.ts';

async function boot() {
  const town = await bootTown();
  onTestFinished(() => town.game.stop());
  const button = async (label) => (await town.ada.panel('law.records')).action(label);
  return { ...town, button, lastToast: () => town.bo.notices(Toast).at(-1)?.text };
}

const statusOf = async (player) =>
  (await player.view(PanelsView)).panels.find(({ name }) => name === 'law.status')?.blocks;

test('the records, their tool and a search are for the authorised alone', async () => {
  const { game, ada, bo, onBo } = await boot();
  const toolOf = async (player) =>
    (await player.view(ToolsView)).tools.find(({ panel }) => panel === 'law.records');
  expect([await toolOf(ada), await toolOf(bo)]).toMatchObject([{ key: 'P' }, undefined]);
  await ada.run(Search, onBo);
  const refused = { code: 'law.not-authorised' };
  await expect(bo.panel('law.records')).rejects.toMatchObject(refused);
  await expect((await game.join('Cy')).panel('law.search', onBo)).rejects.toMatchObject(refused);
});

test('a warrant is issued and revoked from the records, and only an arrest warrant shows', async () => {
  const { ada, bo, onBo, law, button, lastToast } = await boot();
  await ada.press(await button('Issue the warrant'), onBo);
  expect(await statusOf(bo)).toBeUndefined();
  await ada.press(await button('Revoke'));
  expect(lastToast()).toBeUndefined();

  await ada.press(await button('Issue the warrant'), { ...onBo, kind: 'arrest', grounds: '{Pie}' });
  expect(await statusOf(bo)).toMatchObject([
    { text: 'Wanted: {Pie}', untilMs: law().warrants()[0].endsAtMs },
  ]);
  expect((await button('Revoke')).ask).toBe('Revoke the warrant to arrest Bo?');
  await ada.press(await button('Revoke'));
  expect([await statusOf(bo), lastToast()]).toEqual([undefined, 'You are no longer wanted.']);
});

test('pockets show once the search begins, and evidence goes back only at the station', async () => {
  const { game, ada, onBo, button } = await boot();
  const before = await ada.panel('law.search', onBo);
  expect([before.title, before.text.includes('Gem')]).toEqual(['Search Bo', false]);
  await ada.press(before.action('Begin the search'));
  const during = await ada.panel('law.search', onBo);
  expect(during.text).toBe('Bag\nConfiscate\nGem × 5\nConfiscate');
  await ada.press(during.actions()[1]);
  const open = await button('Open');
  expect((await ada.panel(open.panel, open.input)).text).toContain('Gem');

  const giveBack = await button('Give back');
  const station = game.service(World).positionOf(ada.characterId);
  game.service(World).teleport(ada.characterId, FIELD);
  const { unavailable } = await button('Give back');
  await expect(ada.press(giveBack)).rejects.toMatchObject({ message: unavailable });
  game.service(World).teleport(ada.characterId, station);
  await ada.press(giveBack);
  expect((await ada.panel('law.records')).actions()).toMatchObject([
    { label: 'Issue the warrant' },
  ]);
});

test('a prisoner sees a countdown, and an official in restraints cannot release them', async () => {
  const { ada, bo, id, law, button } = await boot();
  law().jail(id);
  expect(await statusOf(bo)).toMatchObject([{ text: 'Free in', untilMs: expect.any(Number) }]);
  law().restrain(ada.characterId);
  expect((await button('Release')).unavailable).toBe('You cannot do that in restraints.');
  law().unrestrain(ada.characterId);
  await ada.press(await button('Release'));
  expect(ada.notices(Toast).at(-1)?.text).toBe('Your restraints are off.');
  expect(await statusOf(bo)).toBeUndefined();
});

test('every use of force asks first, and the owner hears of a rammed door', async () => {
  const { game, ada, id, law, lastToast } = await boot();
  game.service(Properties).buy(id, 'gate');
  game.service(Properties).setLocked('gate', true, { reason: 'test' });
  const questions = async () =>
    (await ada.view(InteractionsView)).targets
      .flatMap(({ actions }) => actions)
      .filter(({ type, name }) => type === 'command' && name.startsWith('law.'))
      .map(({ ask }) => ask);
  expect(await questions()).toEqual(['Ram Gate open?', 'Put Bo in restraints?']);
  law().restrain(id);
  expect((await questions()).slice(1)).toEqual(['Send Bo to jail?', 'Take the restraints off Bo?']);
  await ada.run(RamDoor, { doorId: 'gate' });
  await game.advance(10_000);
  expect(lastToast()).toBe('Someone has forced Gate open.');
});
