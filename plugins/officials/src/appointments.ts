import { SpeechCommands } from '@applejack/characters';
import { Refusal, type Phrase } from '@applejack/core';
import { JobJoined, JobRules } from '@applejack/jobs';
import { Jailed, WarrantIssued } from '@applejack/law';
import { Appoint, COMMANDER, MAYOR } from './contract.ts';
import type { Deps } from './deps.ts';
import * as Say from './messages.ts';
import { OFFICIALS, POLICE, requireMayor, servesAs } from './offices.ts';
import { tryTo } from './try-to.ts';

const REPLACED = 'officials.replaced';
const ATOMIC = { delivery: 'atomic' } as const;

/** Why the law keeps a character from office. A search warrant does not, since its subject is not to learn of it. */
export function whyNotServe({ law }: Deps, characterId: string): Phrase | undefined {
  const isInTrouble =
    law.warrantFor(characterId, 'arrest') !== undefined ||
    law.isRestrained(characterId) ||
    law.isJailed(characterId);
  return isInTrouble ? Say.InTrouble() : undefined;
}

/** Says who may hold which office, and lets the mayor appoint the commander. */
export function keepAppointments(deps: Deps): void {
  const { characters, commands, events, jobs, notices, presence, registries, settings, store } =
    deps;

  registries.open(JobRules).add(({ characterId, job, step }) => {
    if (!OFFICIALS.includes(job)) return undefined;
    if (step === 'take' && job === MAYOR && settings.elections.isEnabled)
      return Say.MayorIsElected();
    return whyNotServe(deps, characterId);
  });

  function suspend({ characterId }: { characterId: string }): void {
    if (servesAs(jobs, characterId, POLICE) && tryTo(store, () => jobs.setDuty(characterId, null)))
      notices.toast({ characterId }, Say.Suspended(), 'warning');
  }
  events.subscribe(Jailed, suspend);
  events.subscribe(WarrantIssued, (fact) => {
    if (fact.kind === 'arrest') suspend(fact);
  });

  // An office that nobody can simply join has one holder, however it is given.
  events.subscribe(
    JobJoined,
    ({ characterId, job }) => {
      const isElected = job === MAYOR && settings.elections.isEnabled;
      const isAppointed = [COMMANDER, MAYOR].includes(job) && !jobs.get(job)?.isOpen;
      if (!isElected && !isAppointed) return;
      for (const id of jobs.holdersOf(job)) if (id !== characterId) jobs.dismiss(id, job, REPLACED);
    },
    ATOMIC,
  );

  registries.open(SpeechCommands).add(Appoint);
  commands.handle(Appoint, ({ actor, input: { characterId } }) => {
    requireMayor(jobs, actor.characterId);
    const { name, accountId } = characters.require(characterId);
    if (accountId === characters.require(actor.characterId).accountId)
      throw new Refusal(Say.NotYourOwn());
    if (!presence.isAttended(characterId)) throw new Refusal(Say.NotHere({ name }));
    if (jobs.positionIn(characterId, COMMANDER)) throw new Refusal(Say.CommanderIs({ name }));
    const reason = jobs.whyNot({ characterId, job: COMMANDER, step: 'take' });
    if (reason) throw new Refusal(reason);
    jobs.hire(characterId, COMMANDER);
    // An officer is promoted on the spot. Anyone else is left to the work in hand.
    if (servesAs(jobs, characterId, POLICE))
      tryTo(store, () => jobs.setDuty(characterId, COMMANDER));
    const characterIds = OFFICIALS.flatMap((office) => jobs.onDutyIn(office));
    notices.toast({ characterIds }, Say.CommanderIs({ name }));
  });
}
