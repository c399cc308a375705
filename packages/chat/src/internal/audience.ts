import { Refusal, type Audience } from '@applejack/core';
import { JobKind } from '@applejack/jobs';
import type { Utterance } from '../services.ts';
import type { Deps } from './deps.ts';
import { NoRadio, NotOnline } from './messages.ts';

/** Gives a function that says who hears an utterance. */
export function createHearing(deps: Deps): (utterance: Utterance) => Audience {
  const { content, jobs, presence, world } = deps;
  const { sayMetres, whisperMetres, yellMetres } = deps.settings;
  const definitions = content.open(JobKind);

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
