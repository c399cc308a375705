import { RoleDefined, RoleDeleted, RoleGranted, RoleRevoked } from '@applejack/accounts';
import { PlayerLeft, type Character, type CharacterData } from '@applejack/characters';
import { Refusal, definePanel, type CharacterActor } from '@applejack/core';
import type { Point } from '@applejack/world';
import type { z } from 'zod';
import {
  Bring,
  CharacterMoved,
  GoTo,
  SendBack,
  Spectate,
  SpectatePlayers,
  StopSpectating,
} from '../contract.ts';
import { asPlayer, type Deps } from './deps.ts';
import * as Say from './messages.ts';
import { Returns } from './tables.ts';

/** Moves that follow each other this closely are one trip, and `/back` undoes them all. */
const TRIP_MS = 600_000;

const WatchingPanel = definePanel({
  name: 'staff.watching',
  title: Say.SpectateLabel(),
  area: 'prompts',
  permission: SpectatePlayers,
});

/** Teleports a character, and notes the way back. */
export function move(deps: Deps, characterId: string, to: Point, kind: 'goto' | 'bring'): void {
  const { clock, events, spectators, store, world } = deps;
  const returns = store.open(Returns);
  spectators.stop(characterId);
  const earlier = returns.get(characterId);
  const here = { ...world.positionOf(characterId), heading: world.headingOf(characterId) };
  const isSameTrip = earlier && clock.now() - earlier.movedAtMs < TRIP_MS;
  returns.put({ id: characterId, to: isSameTrip ? earlier.to : here, movedAtMs: clock.now() });
  world.teleport(characterId, to);
  events.publish(CharacterMoved, { characterId, move: kind });
}

/** A step to the side, where there is room, so that two do not stand in each other. */
function beside({ space, world }: Deps, characterId: string): Point {
  const at = world.positionOf(characterId);
  const steps = [{ x: at.x + 1 }, { x: at.x - 1 }, { y: at.y + 1 }, { y: at.y - 1 }];
  return (
    steps
      .map((step) => ({ ...at, ...step }))
      .find((to) => space.isOpen(to) && space.isClear(at, to)) ?? at
  );
}

function requireOther(
  { characters, presence }: Deps,
  actor: CharacterActor,
  characterId: string,
): Character {
  const other = characters.require(characterId);
  if (characterId === actor.characterId) throw new Refusal(Say.NotYourself());
  if (!presence.isOnline(characterId)) throw new Refusal(Say.NotOnline({ name: other.name }));
  return other;
}

export function serveMoves(deps: Deps): void {
  const { commands, events, notices, roles, spectators, store, world } = deps;
  const returns = store.open(Returns);

  commands.handle(GoTo, ({ actor, input: { characterId } }) => {
    const { accountId } = requireOther(deps, actor, characterId);
    // Otherwise it would show whom a higher rank is watching.
    if (spectators.watchedBy(characterId)) roles.requireRankOver(actor, accountId);
    move(deps, actor.characterId, beside(deps, characterId), 'goto');
  });

  commands.handle(Bring, ({ actor, input: { characterId } }) => {
    roles.requireRankOver(actor, requireOther(deps, actor, characterId).accountId);
    move(deps, characterId, beside(deps, actor.characterId), 'bring');
    notices.toast({ characterId }, Say.Brought());
  });

  commands.handle(SendBack, ({ actor, input: { characterId = actor.characterId } }) => {
    const isOwn = characterId === actor.characterId;
    if (isOwn && spectators.watchedBy(characterId)) {
      spectators.stop(characterId);
      return;
    }
    if (!isOwn) roles.requireRankOver(actor, requireOther(deps, actor, characterId).accountId);
    const to = returns.get(characterId)?.to;
    if (!to) throw new Refusal(Say.NoWayBack());
    returns.delete(characterId);
    world.teleport(characterId, to);
    events.publish(CharacterMoved, { characterId, move: 'back' });
    if (!isOwn) notices.toast({ characterId }, Say.SentBack());
  });
}

export function serveSpectating(deps: Deps): void {
  const { characters, commands, events, hud, permissions, presence, roles, spectators } = deps;

  commands.handle(Spectate, ({ actor, input: { characterId } }) => {
    roles.requireRankOver(actor, requireOther(deps, actor, characterId).accountId);
    spectators.start(actor.characterId, characterId);
  });
  commands.handle(StopSpectating, ({ actor: { characterId } }) => {
    if (!spectators.watchedBy(characterId)) throw new Refusal(Say.NotSpectating());
    spectators.stop(characterId);
  });
  events.subscribe(PlayerLeft, ({ characterId }) => spectators.stop(characterId));

  function stopThoseWhoMayNot(): void {
    for (const characterId of presence.onlineIds()) {
      const watchedId = spectators.watchedBy(characterId);
      if (watchedId === undefined) continue;
      const actor = asPlayer(characters.require(characterId).accountId);
      const may =
        permissions.has(actor, SpectatePlayers) &&
        roles.hasRankOver(actor, characters.require(watchedId).accountId);
      if (!may) spectators.stop(characterId);
    }
  }
  for (const fact of [RoleDefined, RoleDeleted, RoleGranted, RoleRevoked])
    events.subscribe<z.ZodType>(fact, stopThoseWhoMayNot);

  hud.register(WatchingPanel, ({ actor }) => {
    const watched = characters.get(spectators.watchedBy(actor.characterId) ?? '');
    if (!watched) return null;
    const actions = [{ label: Say.StopLabel(), command: StopSpectating.name }];
    return [{ type: 'text', text: Say.Watching({ name: watched.name }), actions }];
  });
}

export function returnData({ store }: Deps): CharacterData {
  const returns = store.open(Returns);
  const forget = (characterId: string): void => void returns.delete(characterId);
  return {
    owner: 'staff',
    // A way back is a spot in this world.
    luggage: 'stays',
    characterIds: () => returns.all().map(({ id }) => id),
    left: forget,
    deleted: forget,
  };
}
