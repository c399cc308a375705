import { Appearances } from '@applejack/characters';
import type { Scene } from '../troupe.ts';

/** Someone copies another's clothes and emotes, and the time is set. */
export const dressing: Scene = async ({ ada, bo, staff, stage: { chance, server } }) => {
  const { top, hairStyle } = server.service(Appearances).of(bo.characterId);
  await ada.run('characters.restyle', { appearance: { top, hairStyle } });
  await ada.run('characters.fill-in', { fields: {} });
  await ada.run('world.emote', { emote: 'wave' });
  await bo.run('world.e', { emote: 'sit' });
  await staff.run('world.set-time', { hour: chance.int(0, 23) });
};
