import { Refusal, type Phrase } from '@applejack/core';
import { Authorities, type Authority, type Law, type PowerRequest } from '../services.ts';
import type { Deps } from './deps.ts';
import { NoSuchSubject, NotAuthorised, NotOnYourself } from './messages.ts';

export function createWhyNot({ characters, registries }: Deps): Law['whyNot'] {
  const authorities = registries.open(Authorities);

  return (request): Phrase | undefined => {
    const { subjectId } = request;
    if (subjectId !== undefined && !characters.get(subjectId)) return NoSuchSubject();
    const verdicts: ReturnType<Authority>[] = [];
    authorities.forEachIsolated((authority) => {
      verdicts.push(authority(request));
    });
    // One that threw gave no verdict, and might have meant to deny.
    if (verdicts.length < authorities.all().length) return NotAuthorised();
    const denial = verdicts.find((verdict) => typeof verdict === 'object');
    if (denial) return denial.deny;
    if (!verdicts.includes('allow')) return NotAuthorised();
    // An owner may ram their own door, but nobody is the judge of their own case.
    return subjectId === request.characterId && request.power !== 'ram'
      ? NotOnYourself()
      : undefined;
  };
}

export function authorise(law: Law, request: PowerRequest): void {
  const reason = law.whyNot(request);
  if (reason) throw new Refusal(reason);
}
