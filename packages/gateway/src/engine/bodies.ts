import type { EnginePosition } from '@applejack/protocol';
import type { LookFeed, SharedLook } from '../look-feed.ts';
import type { Deps } from './deps.ts';
import type { Outbox } from './outbox.ts';
import type { Player, Players } from './players.ts';

interface Pose {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly heading: number;
  readonly instance: string;
}

/** A player's character, as the engine knows it. */
interface Body {
  readonly characterId: string;
  pose: Pose;
  /** The batch that has its latest move. */
  movedIn: number;
}

const isSame = (a: Pose, b: Pose | undefined): boolean =>
  a.x === b?.x &&
  a.y === b.y &&
  a.z === b.z &&
  a.heading === b.heading &&
  a.instance === b.instance;

/**
 * Keeps an engine and the world agreed on where characters are. It compares each position with the
 * last that the engine gave or got, so every way in which the rules can move someone is noticed.
 */
export class Bodies {
  readonly #deps: Deps;
  readonly #players: Players;
  readonly #outbox: Outbox;
  readonly #bodies = new WeakMap<Player, Body>();
  #figures = new Map<string, Pose>();
  readonly #postedLooks = new Map<string, SharedLook>();
  #looks: LookFeed | undefined;

  constructor(deps: Deps, players: Players, outbox: Outbox) {
    this.#deps = deps;
    this.#players = players;
    this.#outbox = outbox;
  }

  /** Gives the code of each that the world refuses. One from before a move by the rules would undo it, and is passed over. */
  report(positions: readonly EnginePosition[]): Map<EnginePosition, string> {
    const current = new Map<string, { body: Body; position: EnginePosition }>();
    for (const position of positions) {
      const player = this.#players.get(position.player);
      const body = player && this.#bodies.get(player);
      if (body && this.#isCurrent(player, body)) current.set(body.characterId, { body, position });
    }
    const refused = this.#deps.reports.apply(
      Array.from(current, ([characterId, { position }]) => {
        const { x, y, z, heading, instance } = position;
        return { characterId, x, y, z, heading, instance };
      }),
    );
    for (const [characterId, { body }] of current) body.pose = this.#poseOf(characterId);
    return new Map(
      refused.flatMap(({ characterId, code }) => {
        const position = current.get(characterId)?.position;
        return position ? [[position, code] as const] : [];
      }),
    );
  }

  /** From now on, the changes that it posts include looks. */
  postLooksFrom(looks: LookFeed): void {
    this.#looks = looks;
  }

  /** Posts what has changed that the engine did not do itself. */
  postChanges(): void {
    const onlineIds = this.#deps.presence.onlineIds();
    if (this.#looks) this.#postLooks(this.#looks, onlineIds);

    const played = new Set<string | undefined>();
    for (const player of this.#players.all()) played.add(this.#follow(player));

    const figures = new Map<string, Pose>();
    for (const characterId of onlineIds)
      if (!played.has(characterId) && !this.#deps.spectators.watchedBy(characterId))
        figures.set(characterId, this.#poseOf(characterId));
    for (const characterId of this.#figures.keys())
      if (!figures.has(characterId)) this.#outbox.add({ type: 'figure-left', characterId });
    for (const [characterId, pose] of figures) {
      if (isSame(pose, this.#figures.get(characterId))) continue;
      this.#outbox.add({ type: 'figure', characterId, name: this.#nameOf(characterId), ...pose });
    }
    this.#figures = figures;
  }

  #postLooks(looks: LookFeed, onlineIds: readonly string[]): void {
    const posted = this.#postedLooks;
    for (const characterId of onlineIds) {
      const shared = looks.of(characterId);
      if (shared === posted.get(characterId)) continue;
      posted.set(characterId, shared);
      this.#outbox.add({ type: 'look', characterId, look: shared.look });
    }
    if (posted.size === onlineIds.length) return;
    for (const characterId of posted.keys()) {
      if (this.#deps.presence.isOnline(characterId)) continue;
      posted.delete(characterId);
      this.#outbox.add({ type: 'look', characterId });
    }
  }

  #follow(player: Player): string | undefined {
    const characterId = this.#characterOf(player);
    const body = this.#bodies.get(player);
    const isNew = characterId !== body?.characterId;
    if (isNew) {
      const name = characterId && this.#nameOf(characterId);
      this.#outbox.add({ type: 'character', player: player.id, characterId, name });
      this.#bodies.delete(player);
    }
    if (characterId === undefined) return undefined;
    const pose = this.#poseOf(characterId);
    if (isNew || !isSame(pose, body?.pose)) {
      this.#bodies.set(player, { characterId, pose, movedIn: this.#outbox.openBatch });
      this.#outbox.add({ type: 'move', player: player.id, ...pose });
    }
    return characterId;
  }

  #isCurrent(player: Player, { characterId, pose, movedIn }: Body): boolean {
    return (
      this.#outbox.isConfirmed(movedIn) &&
      this.#characterOf(player) === characterId &&
      isSame(this.#poseOf(characterId), pose)
    );
  }

  #characterOf({ accountId }: Player): string | undefined {
    const { presence } = this.#deps;
    const characterId = presence.selectedBy(accountId);
    return characterId !== undefined && presence.isOnline(characterId) ? characterId : undefined;
  }

  #nameOf(characterId: string): string {
    return this.#deps.characters.require(characterId).name;
  }

  #poseOf(characterId: string): Pose {
    const { world } = this.#deps;
    const { x, y, z = 0, instance = '' } = world.positionOf(characterId);
    return { x, y, z, heading: world.headingOf(characterId), instance };
  }
}
