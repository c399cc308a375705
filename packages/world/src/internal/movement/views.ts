import { Refusal, definePanel, freezeDeeply, type Block } from '@applejack/core';
import type { z } from 'zod';
import { LookView, NearbyView, PaceView, PositionView, TimeView } from '../../contract.ts';
import { Interactions } from '../../things.ts';
import type { Deps } from '../deps.ts';
import { LookAt, OutOfSight } from '../messages.ts';
import { distanceBetween } from '../space/points.ts';
import type { MovementParts } from './parts.ts';

const MAX_NEARBY = 32;

const LookPanel = definePanel({
  name: LookView.name,
  title: LookAt(),
  display: 'window',
  size: 'narrow',
  input: LookView.input,
});

export function showMovement(deps: Deps, movement: MovementParts): void {
  const { characters, clock, conditions, passengers, presence, registries, views, world } = deps;
  const { sightMetres } = deps.settings;
  const { bodyIndex, inSight, motion, positions, speeds } = movement;

  views.provide(TimeView, () => ({ nowMs: clock.now() }));

  const paceOf = (characterId: string): z.input<typeof PaceView.output> => ({
    walkMetresPerSecond: speeds.speedOf(characterId, false),
    runMetresPerSecond: speeds.speedOf(characterId, true),
    carrierId: passengers.carrierOf(characterId) ?? null,
    watchedId: deps.spectators.watchedBy(characterId),
  });

  views.provide(PaceView, ({ actor: { characterId } }) => paceOf(characterId));

  views.provide(PositionView, ({ actor: { characterId } }) => ({
    ...world.positionOf(characterId),
    heading: world.headingOf(characterId),
    places: world.placesAt(characterId).map(({ name }) => name),
    isMoving: motion.isMoving(characterId),
    ...paceOf(characterId),
  }));

  function requireSight(viewerId: string, characterId: string): void {
    const isSeen =
      presence.isOnline(characterId) &&
      deps.spectators.watchedBy(characterId) === undefined &&
      world.distanceTo(viewerId, world.positionOf(characterId)) <= sightMetres;
    if (!isSeen) throw new Refusal(OutOfSight());
  }

  deps.hud.register(LookPanel, ({ actor, input: { characterId } }) => {
    requireSight(actor.characterId, characterId);
    const { name } = characters.require(characterId);
    const details = [characters.descriptionOf(characterId)];
    const facts = deps.fields.shownOf(characterId);
    return {
      title: name,
      blocks: [
        { type: 'rows', rows: [{ id: characterId, characterId, title: name, details }] },
        ...(facts.length ? [{ type: 'facts', facts } as const] : []),
        ...conditions
          .labelsOf(characterId)
          .map((text): Block => ({ type: 'text', style: 'alarm', text })),
      ],
    };
  });

  views.provide(LookView, ({ actor, input: { characterId } }) => {
    requireSight(actor.characterId, characterId);
    const fields = deps.fields.shownOf(characterId).map(({ label, value }) => ({
      label: deps.messages.format(label, actor.locale),
      value: deps.messages.format(value, actor.locale),
    }));
    return {
      fields: fields.length ? fields : undefined,
      name: characters.require(characterId).name,
      description: characters.descriptionOf(characterId),
      conditions: conditions.of(characterId),
    };
  });

  registries.open(Interactions).add({
    character: (_viewerId, characterId) =>
      characters.descriptionOf(characterId) || deps.fields.shownOf(characterId).length
        ? [{ label: LookAt(), window: LookView.name, input: { characterId } }]
        : [],
  });

  /** All who see a character share this, so a list of those nearby is made of parts that are ready. */
  const entriesOf = views.memo((id: string, locale: string | undefined) => {
    const fields = {
      id,
      name: characters.require(id).name,
      conditions: [...conditions.of(id)],
      conditionLabels: conditions.labelsOf(id).map((label) => deps.messages.format(label, locale)),
    };
    return freezeDeeply({
      near: { ...fields, isInReach: true },
      far: { ...fields, isInReach: false },
    });
  });

  views.provide(NearbyView, ({ actor: { characterId, locale } }) => {
    // The body is read directly, since a read of the position would run this on every step.
    const own = bodyIndex.get(characterId);
    const others = inSight.nearest(characterId, MAX_NEARBY, sightMetres);
    if (!own) return { characters: [] };
    const metres = deps.reachPolicy.metresOf({ characterId });
    const seen = others.map(({ characterId: id, at }) => {
      const isInReach =
        distanceBetween(own.at, at) <= metres &&
        positions.untracked(() => world.isInReach(characterId, id));
      return entriesOf(id, locale)[isInReach ? 'near' : 'far'];
    });
    return { characters: seen.sort((a, b) => (a.id < b.id ? -1 : 1)) };
  });
}
