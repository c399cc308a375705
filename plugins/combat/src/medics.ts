import {
  CharacterDowned,
  CharacterRespawned,
  CharacterRevived,
  type CharacterData,
  type RespawnPolicy,
} from '@applejack/characters';
import { Refusal, defineTable } from '@applejack/core';
import { ReasonLabels } from '@applejack/economy';
import {
  Interactions,
  MarkerSources,
  TimedActionKinds,
  defineTimedAction,
  timedActionKind,
} from '@applejack/world';
import { z } from 'zod';
import { PatientRevived, Revive } from './contract.ts';
import type { Deps } from './deps.ts';
import { requireDowned, takeCash } from './downed.ts';
import * as Say from './messages.ts';

const MAX_MARKERS = 10;

/** Those who are down, by character id. `by` is who downed them. */
const Casualties = defineTable({
  name: 'combat.casualties',
  row: z.object({ id: z.string(), by: z.string().nullable(), atMs: z.number() }),
});

const Reviving = defineTimedAction({
  name: Revive.name,
  payload: z.object({ patientId: z.string() }),
});

/** The medics who could come: on duty, at the keys, and neither down nor in custody. */
export function medicsFor(
  { conditions, jobs, presence, settings }: Deps,
  patientId: string,
): string[] {
  const hindrances = ['downed', ...settings.protectedWhile];
  return settings.medicJobs
    .flatMap((job) => jobs.onDutyIn(job))
    .filter(
      (id) =>
        id !== patientId &&
        !presence.isIdle(id) &&
        !hindrances.some((name) => conditions.has(id, name)),
    );
}

/** The downed wait longer while a medic could come. */
export function waitingForMedics(
  deps: Deps,
  inner: RespawnPolicy,
): Pick<RespawnPolicy, 'secondsOf'> {
  return {
    secondsOf: (request) =>
      Math.max(
        inner.secondsOf(request),
        medicsFor(deps, request.characterId).length ? deps.settings.medicWaitSeconds : 0,
      ),
  };
}

export function serveMedics(deps: Deps): CharacterData {
  const { characters, clock, commands, conditions, events, health, jobs, notices } = deps;
  const { presence, registries, settings, store, timedActions } = deps;
  const casualties = store.open(Casualties);
  const nameOf = (characterId: string): { name: string } => ({
    name: characters.get(characterId)?.name ?? '',
  });
  const isMedic = (characterId: string): boolean =>
    settings.medicJobs.some((job) => jobs.isOnDuty(characterId, job));

  function requirePatient(characterId: string, patientId: string): void {
    if (!isMedic(characterId)) throw new Refusal(Say.NotMedic());
    const hindrance = conditions.whyNot(characterId);
    if (hindrance) throw new Refusal(hindrance);
    requireDowned(deps, characterId, patientId);
  }

  /** The patient pays, so no arrangement between friends makes money. */
  function complete(characterId: string, { patientId }: { patientId: string }): void {
    requirePatient(characterId, patientId);
    const isOwnWork = casualties.get(patientId)?.by === characterId;
    health.revive(patientId, settings.reviveHealth, Revive.name);
    const fee = isOwnWork
      ? 0
      : takeCash(deps, patientId, characterId, settings.reviveFee, Revive.name);
    events.publish(PatientRevived, { characterId, patientId, fee });
    const values = { amount: fee, isPaid: fee ? 'yes' : 'no' };
    notices.toast({ characterId }, Say.YouRevived({ ...nameOf(patientId), ...values }), 'success');
    notices.toast(
      { characterId: patientId },
      Say.RevivedYou({ ...nameOf(characterId), ...values }),
      'success',
    );
  }

  registries.open(TimedActionKinds).add(
    timedActionKind(Reviving, {
      label: ({ patientId }) => Say.RevivingLabel(nameOf(patientId)),
      complete,
    }),
  );
  commands.handle(Revive, ({ actor: { characterId }, input: { characterId: patientId } }) => {
    requirePatient(characterId, patientId);
    timedActions.start(characterId, Reviving, {
      durationMs: settings.reviveSeconds * 1000,
      payload: { patientId },
    });
    notices.toast({ characterId: patientId }, Say.BeingRevived(nameOf(characterId)));
  });
  registries.open(ReasonLabels).add({ reason: Revive.name, label: Say.FeeReason() });
  registries.open(Interactions).add({
    character: (medicId, characterId) =>
      conditions.has(characterId, 'downed') && isMedic(medicId)
        ? [{ label: Say.ReviveLabel(), command: Revive, input: { characterId } }]
        : [],
  });

  registries.open(MarkerSources).add({
    name: Casualties.name,
    of: (viewerId) =>
      (isMedic(viewerId) ? casualties.all() : [])
        .filter(
          ({ id }) => id !== viewerId && presence.isOnline(id) && conditions.has(id, 'downed'),
        )
        .sort((a, b) => a.atMs - b.atMs)
        .slice(0, MAX_MARKERS)
        .map(({ id }) => ({
          id,
          label: Say.PatientMarker(nameOf(id)),
          colour: '#e8695c',
          at: { characterId: id },
        })),
  });

  const atomic = { delivery: 'atomic' } as const;
  events.subscribe(
    CharacterDowned,
    ({ characterId, by }) => {
      casualties.put({ id: characterId, by, atMs: clock.now() });
      notices.toast(
        { characterIds: medicsFor(deps, characterId) },
        Say.MedicNeeded(nameOf(characterId)),
        'warning',
      );
    },
    atomic,
  );
  events.subscribe(CharacterRespawned, ({ characterId }) => casualties.delete(characterId), atomic);
  events.subscribe(CharacterRevived, ({ characterId }) => casualties.delete(characterId), atomic);

  return {
    owner: 'combat',
    // Nobody leaves while downed. Weapons and armour are items, and travel.
    luggage: 'stays',
    characterIds: () => casualties.all().map(({ id }) => id),
    deleted: (characterId) => casualties.delete(characterId),
  };
}
