import type { Parcel } from '@applejack/characters';
import { Refusal } from '@applejack/core';
import { Arrived, Arriving, Corrected } from '../contract.ts';
import type { Journey } from '../ports.ts';
import type { Deps } from './deps.ts';
import { NoArrival, TooLate, Twin } from './messages.ts';
import { isTwin, turnedBack, type Local } from './steps.ts';
import { Stamps } from './tables.ts';

const FORCED = { isForced: true };

export function localOf({ characters, store, travellers }: Deps, world: string, id: string): Local {
  const place = travellers.isAway(id) ? 'away' : characters.get(id) ? 'here' : 'none';
  return { world, place, stamp: store.open(Stamps).get(id) };
}

/** Only a journey that is on its way out can be refused. One that comes back, or had landed before a restore, cannot. */
export const mayRefuse = ({ refusal, state }: Journey): boolean => !refusal && state === 'landing';

function noteCorrection(deps: Deps, journey: Journey, removed: readonly Parcel[] | null): void {
  const {
    characterId,
    holder,
    names: [name],
  } = journey;
  deps.events.publish(Corrected, { characterId, name, holder, removed });
  deps.store.afterCommit(() => {
    deps.log.warn(
      `This world's data was older than ${name}'s last journey, as after a restore. ${name} is now only in ${holder}, with what was brought there.`,
      { characterId },
    );
  });
}

function spotFor({ world }: Deps, journey: Journey): ReturnType<Deps['world']['spotAt']> {
  const { arrival, characterId } = journey;
  if (arrival !== null && world.place(arrival)) return world.spotAt(arrival);
  if (arrival !== null && mayRefuse(journey)) throw new Refusal(NoArrival({ place: arrival }));
  return world.spawnFor(characterId);
}

/** The one commit that puts a character in. Its stamp is what keeps that from happening twice. */
export function land(
  deps: Deps,
  local: Local,
  journey: Journey,
  luggage: readonly Parcel[] | null,
): void {
  const { accounts, events, handovers, store, travellers, world } = deps;
  const { account, characterId, from, id: journeyId, names, refund, refusal, to } = journey;
  const { accountId } = account;
  const isForced = !mayRefuse(journey);
  const trip = { characterId, accountId, journeyId, from, to };

  store.transact('travel.arrive', () => {
    if (isForced) accounts.admit(account);
    else if (isTwin(local, journey)) throw new Refusal(Twin());
    else handovers.admit(account);
    // A traveller brings a name and a description, which others would read.
    if (!isForced) deps.moderation.requireNotMuted(accountId);

    const removed = local.place === 'here' ? travellers.takeOut(characterId, FORCED) : null;
    if (removed ?? journey.state !== 'landing') noteCorrection(deps, journey, removed);
    // A register that was rebuilt from the worlds may lack the luggage, and then the old copy's is the best there is.
    const parcels = luggage
      ? [...luggage, ...(refusal && refund ? [refund] : [])]
      : (removed ?? []);
    travellers.putIn({ id: characterId, accountId, names }, parcels, { isForced });
    if (!refusal) world.teleport(characterId, spotFor(deps, journey));
    if (!isForced) events.propose(Arriving, trip);

    const landed = { ...journey, state: 'landed' } as const;
    store.open(Stamps).put({ id: characterId, journey: landed, luggage: null, isCalledOff: false });
    events.publish(Arrived, { ...trip, isTurnedBack: refusal !== null });
  });
}

/** Takes out a copy of a character that another world holds. What stayed here is still its own. */
export function giveWay(deps: Deps, journey: Journey): void {
  const { store, travellers } = deps;
  store.transact('travel.give-way', () => {
    noteCorrection(deps, journey, travellers.takeOut(journey.characterId, FORCED));
    store.open(Stamps).delete(journey.characterId);
  });
}

/** The other world claimed the journey first. */
export function dropCallOff({ notices, store }: Deps, { account, characterId }: Journey): void {
  const stamps = store.open(Stamps);
  store.transact('travel.too-late', () => {
    const stamp = stamps.get(characterId);
    if (stamp) stamps.put({ ...stamp, isCalledOff: false });
    notices.toast({ accountId: account.accountId }, TooLate(), 'warning');
  });
}

/** Ends what is left here of a character that was deleted in the world that held it. */
export function forget({ store, travellers }: Deps, characterId: string): void {
  store.transact('travel.forget', () => {
    if (travellers.isAway(characterId)) travellers.forget(characterId);
    store.open(Stamps).delete(characterId);
  });
}

/** The register has another character under this one's id, so this one's departure was never posted, and is undone. */
export function keepTwin(deps: Deps, local: Local, characterId: string): void {
  const { stamp, place } = local;
  deps.store.transact('travel.keep-twin', () => {
    const refusal = { code: Twin.key, message: Twin() };
    if (stamp && place === 'away') {
      land(deps, local, turnedBack(stamp.journey, refusal), stamp.luggage);
      deps.notices.toast({ accountId: stamp.journey.account.accountId }, Twin(), 'warning');
    }
    deps.store.open(Stamps).delete(characterId);
  });
}
