import { ChatLine } from '@applejack/chat';
import { bootGame } from '@applejack/testing';
import { expect, test } from 'vitest';
import { MODULES } from '../index.ts';

test('a spectator hears those nearby, and can write to them but not be heard', async () => {
  const game = await bootGame({ modules: MODULES });
  const [mo, pat] = [await game.join('Mo'), await game.join('Pat')];
  await game.admin.run('accounts.grant-role', { accountId: mo.accountId, role: 'moderator' });
  await mo.run('staff.spectate', { characterId: pat.characterId });
  await pat.run('chat.say', { text: 'Alone at last' });
  for (const command of ['chat.say', 'chat.me', 'chat.yell'])
    expect(await mo.attempt(command, { text: 'Boo' })).toMatchObject({ code: 'world.spectating' });
  await mo.run('chat.pm', { to: pat.characterId, text: 'Behave' });
  for (const player of [mo, pat])
    expect(player.notices(ChatLine).map(({ text }) => text)).toEqual(['Alone at last', 'Behave']);
  await game.stop();
});
