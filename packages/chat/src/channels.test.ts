import { Plugin, Refusal, defineCommand } from '@applejack/core';
import { expect, test } from 'vitest';
import { ChatLine, ChatModule, SpokenLine, Spoken, addChannel } from './index.ts';
import { bootTown, heardBy, type } from './internal/town.fixture.ts';

const Gang = defineCommand({
  name: 'gangs.gang',
  description: 'Speak to your gang',
  alias: 'gang',
  input: SpokenLine,
});

async function bootGang(rules = {}) {
  const members: string[] = [];
  class Gangs extends Plugin {
    manifest = {
      id: 'gangs',
      displayName: 'Gangs',
      version: '1.0.0',
      author: 'Test',
      requiresFrameworkVersion: '^1.0.0',
    };
    dependsOn = [ChatModule];
    initialize(services) {
      addChannel(services, Gang, {
        audienceOf({ characterId }) {
          if (!members.includes(characterId)) throw new Refusal('gangs.outsider', 'Not for you.');
          return { characterIds: members };
        },
        display: ({ name, text }) => `(Gang) ${name}: ${text}`,
        ...rules,
      });
    }
  }
  const town = await bootTown({ plugins: [Gangs] });
  members.push(town.ada.characterId, town.bo.characterId);
  return town;
}

test("a plugin's channel reaches whom it says, in its own words and colour", async () => {
  const { ada, bo, cy, standAway } = await bootGang({ colour: '#e58a35' });
  standAway(bo, 30);
  expect(await type(ada, '/gang Meet at dusk')).toBe('done');
  expect(await type(cy, '/gang Who is there?')).toBe('gangs.outsider');
  expect(bo.notices(ChatLine)).toMatchObject([
    { channel: 'gangs.gang', display: '(Gang) Ada: Meet at dusk', colour: '#e58a35' },
  ]);
  expect(heardBy(cy)).toEqual([]);
});

test('it shares the speaking rate with the built-in channels', async () => {
  const { ada } = await bootGang();
  for (let count = 0; count < 10; count++) await type(ada, 'Hello');
  expect(await type(ada, '/gang Hello')).toBe('characters.speaking-too-fast');
});

test('an anonymous, private channel with a cooldown names nobody to clients, and is marked in the journal', async () => {
  const { game, ada, bo } = await bootGang({
    isAnonymous: true,
    isPrivate: true,
    cooldownSeconds: 5,
    display: ({ text }) => text,
  });
  await type(ada, '/gang A tip');
  expect(JSON.stringify(bo.notices(ChatLine))).not.toMatch(new RegExp(`Ada|${ada.characterId}`));
  expect(game.facts(Spoken)).toMatchObject([{ characterId: ada.characterId, isPrivate: true }]);
  expect(await type(ada, '/gang Another')).toBe('chat.too-soon');
});

test('/r rolls, and a label follows the result', async () => {
  const { ada, bo } = await bootTown();
  expect(await type(ada, '/r 1d1+5 stealth')).toBe('done');
  expect(await type(ada, '/r 1d1 # a\u202eb')).toBe('chat.invalid-text');
  expect(heardBy(bo)).toEqual(['(Dice) Ada rolls 1d1+5: [1] + 5 = 6 “stealth”']);
});
