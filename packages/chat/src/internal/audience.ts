import { Presence } from '@applejack/characters';
import { Content, Refusal, type Audience, type ServiceResolver } from '@applejack/core';
import { JobKind, Jobs } from '@applejack/jobs';
import { World } from '@applejack/world';
import type { Utterance } from '../services.ts';
import { NoRadio, NotOnline } from './messages.ts';
import type { Settings } from './settings.ts';

/** Gives a function that says who hears an utterance. */
export function createHearing(
  services: ServiceResolver,
  { sayMetres, whisperMetres, yellMetres }: Settings,
): (utterance: Utterance) => Audience {
  const definitions = services.getRequiredService(Content).open(JobKind);
  const jobs = services.getRequiredService(Jobs);
  const presence = services.getRequiredService(Presence);
  const world = services.getRequiredService(World);

  function onTheRadioOf(characterId: string): readonly string[] {
    const duty = jobs.dutyOf(characterId);
    if (!duty || duty.isDefault) throw new Refusal(NoRadio());
    const { id, group } = duty.job;
    if (group === undefined) return jobs.onDutyIn(id);
    return definitions.all().flatMap((job) => (job.group === group ? jobs.onDutyIn(job.id) : []));
  }

  return ({ characterId, channel, to }) => {
    switch (channel) {
      case 'ooc':
      case 'advert':
        return 'everyone';
      case 'radio':
        return { characterIds: onTheRadioOf(characterId) };
      case 'pm':
        if (to === undefined || !presence.isOnline(to)) throw new Refusal(NotOnline());
        return { characterIds: [...new Set([characterId, to])] };
      case 'whisper':
        return { characterIds: world.charactersNear(characterId, whisperMetres) };
      case 'yell':
        return { characterIds: world.charactersNear(characterId, yellMetres) };
      case 'say':
      case 'me':
      case 'do':
      case 'roll':
        return { characterIds: world.charactersNear(characterId, sayMetres) };
    }
  };
}
