import { Refusal, definePanel, type Block } from '@applejack/core';
import type { z } from 'zod';
import { LookView, PaceView, PositionView, TimeView } from '../../contract.ts';
import { Interactions } from '../../things.ts';
import type { Deps } from '../deps.ts';
import { LookAt, OutOfSight } from '../messages.ts';
import type { MovementParts } from './parts.ts';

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
  const { motion, speeds } = movement;

  views.provide(TimeView, () => ({ nowMs: clock.now() }));

  const paceOf = views.memo((characterId: string): z.input<typeof PaceView.output> => ({
    walkMetresPerSecond: speeds.speedOf(characterId, false),
    runMetresPerSecond: speeds.speedOf(characterId, true),
    carrierId: passengers.carrierOf(characterId) ?? null,
    watchedId: deps.spectators.watchedBy(characterId),
  }));

  views.provide(PaceView, ({ actor: { characterId } }) => paceOf(characterId));

  views.provide(PositionView, ({ actor: { characterId } }) => {
    const { x, y, z, instance } = world.positionOf(characterId);
    const heading = world.headingOf(characterId);
    const places = world.placesAt(characterId).map(({ name }) => name);
    const isMoving = motion.isMoving(characterId);
    return Object.assign({ x, y, z, instance, heading, places, isMoving }, paceOf(characterId));
  });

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

  const isWorthALook = views.memo(
    (id) => characters.descriptionOf(id) !== '' || deps.fields.shownOf(id).length > 0,
  );
  registries.open(Interactions).add({
    character: (_viewerId, characterId) =>
      isWorthALook(characterId)
        ? [{ label: LookAt(), window: LookView.name, input: { characterId } }]
        : [],
  });
}
