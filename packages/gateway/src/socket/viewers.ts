import {
  CharacterEntered,
  CharacterLeft,
  Characters,
  PlayerLeft,
  PlayerReturned,
} from '@applejack/characters';
import {
  CharacterLocators,
  CoreServices,
  type Actor,
  type Audience,
  type Release,
  type Resolved,
} from '@applejack/core';
import type { Kernel, SentNotice } from '@applejack/core/host';
import { encodeMoves, encodeMoves3d, type ServerMessage } from '@applejack/protocol';
import {
  CharacterTeleported,
  PassengerPickedUp,
  Sight,
  TickListeners,
  type SightChanges,
  type Watcher,
} from '@applejack/world';
import type { LookFeed } from '../look-feed.ts';
import { FramePace, eventLoopMeter } from './frame-pace.ts';
import type { Frame } from './frames.ts';
import type { SocketWriter } from './socket-writer.ts';
import { MovementGate } from './movement-gate.ts';
import { SightMessages, type Detail } from './sight-messages.ts';

interface Viewer extends Detail {
  readonly actor: Actor;
  readonly writer: SocketWriter;
  characterId?: string;
  watcher?: Watcher;
  /** Its number, in order of arrival. */
  readonly turn: number;
  inSightCount: number;
  /** How many ticks pass before it is next sent movement. */
  ticksToSkip: number;
}

const Deps = { ...CoreServices, characters: Characters, sight: Sight };

/** In a crowd, views and notices leave with the next movement. They wait no longer than this for a tick. */
const MAX_PACED_MS = 200;
/**
 * Frames are built in batches, and then written. A system call after each viewer would evict the CPU's
 * caches, and one batch for the whole town would live long enough to reach V8's slow old-space collector.
 */
const VIEWERS_A_BATCH = 100;
const NO_CHANGES: SightChanges = { entered: [], moved: [], left: [], refreshed: undefined };

/** A small buffer is a slice of a shared one, which is far cheaper than memory of its own. */
const fromPool = (size: number): Buffer => Buffer.allocUnsafe(size);

function nextFrames(viewer: Viewer, isFresh: boolean, messages: SightMessages): Frame[] {
  const changes = viewer.watcher?.changes() ?? NO_CHANGES;
  const { entered, left, moved, refreshed } = changes;
  viewer.inSightCount += entered.length - left.length;
  const frames: Frame[] = [];
  if (isFresh || entered.length || left.length || (refreshed && viewer.hasLooks))
    frames.push(messages.write(viewer, isFresh, changes));
  if (moved.length) frames.push((viewer.is3d ? encodeMoves3d : encodeMoves)(moved, fromPool));
  return frames;
}

/** Sends each connected player their notices and the movement near them. */
export class Viewers {
  readonly #gate: MovementGate;
  readonly #deps: Resolved<typeof Deps>;
  readonly #messages: SightMessages;
  readonly #pace = new FramePace(eventLoopMeter());
  #viewerCount = 0;
  readonly #all = new Set<Viewer>();
  readonly #byAccount = new Map<string, Viewer>();
  readonly #releases: Release[];
  readonly #pacing = setTimeout(() => this.#endPacing(), MAX_PACED_MS).unref();

  constructor(kernel: Kernel, looks: LookFeed) {
    this.#messages = new SightMessages(looks);
    this.#deps = kernel.services.resolve(Deps);
    const { events, registries } = this.#deps;
    const gate = (this.#gate = new MovementGate(kernel));

    const follow = ({ characterId }: { characterId: string }): void => {
      const viewer =
        this.#ownerOf(characterId) ??
        [...this.#all].find((each) => each.characterId === characterId);
      if (viewer) this.#follow(viewer);
      else gate.hold();
    };
    const holdMovement = (): void => {
      gate.hold();
    };
    this.#releases = [
      events.subscribe(CharacterEntered, follow),
      events.subscribe(CharacterLeft, follow),
      events.subscribe(PlayerLeft, follow),
      events.subscribe(PlayerReturned, follow),
      events.subscribe(CharacterTeleported, holdMovement),
      events.subscribe(PassengerPickedUp, holdMovement),
      registries.open(TickListeners).add(() => {
        gate.countTick();
        this.#pace.countTick(this.#byAccount.size);
        this.#messages.forget();
        const viewers = [...this.#byAccount.values()];
        for (let start = 0; start < viewers.length; start += VIEWERS_A_BATCH)
          this.#showMovement(viewers.slice(start, start + VIEWERS_A_BATCH), false);
      }),
      kernel.onNotice((notice) => {
        this.#deliver(notice);
      }),
    ];
  }

  add(actor: Actor, writer: SocketWriter, { is3d, hasLooks }: Detail): Release {
    const viewer: Viewer = {
      actor,
      writer,
      is3d,
      hasLooks,
      turn: this.#viewerCount++,
      inSightCount: 0,
      ticksToSkip: 0,
    };
    const { accountId } = actor;
    this.#all.add(viewer);
    if (accountId !== undefined) this.#byAccount.set(accountId, viewer);
    this.#follow(viewer);
    return () => {
      this.#all.delete(viewer);
      if (accountId !== undefined && this.#byAccount.get(accountId) === viewer)
        this.#byAccount.delete(accountId);
    };
  }

  stop(): void {
    for (const release of this.#releases) release();
    clearTimeout(this.#pacing);
    this.#endPacing();
  }

  /** Starts the viewer's sight afresh, from the character that they are now playing. */
  #follow(viewer: Viewer): void {
    const { registries, sight } = this.#deps;
    let characterId: string | undefined;
    registries
      .open(CharacterLocators)
      .forEachIsolated((locate) => (characterId ??= locate(viewer.actor)));
    viewer.characterId = characterId;
    viewer.watcher = viewer.characterId === undefined ? undefined : sight.watch(viewer.characterId);
    viewer.inSightCount = viewer.ticksToSkip = 0;
    this.#gate.hold();
    this.#messages.forget();
    this.#showMovement([viewer], true);
  }

  #showMovement(viewers: readonly Viewer[], isFresh: boolean): void {
    const batch = viewers
      .filter((viewer) => viewer.ticksToSkip-- <= 0)
      .map((viewer) => {
        const frames = nextFrames(viewer, isFresh, this.#messages);
        viewer.ticksToSkip = this.#pace.ticksToSkip(viewer.inSightCount, viewer.turn);
        return { viewer, frames };
      });
    this.#gate.pass(() => {
      this.#pacing.refresh();
      for (const { viewer, frames } of batch) {
        viewer.writer.flush(frames);
        viewer.writer.isPaced = viewer.ticksToSkip > 0 && frames.length > 0;
      }
    });
  }

  /** The ticks have stopped, or the disk holds movement up, so nothing may wait for either. */
  #endPacing(): void {
    for (const { writer } of this.#all) {
      writer.isPaced = false;
      writer.flush();
    }
  }

  #deliver(notice: SentNotice): void {
    const frames = new Map<string | undefined, string>();
    for (const { actor, writer } of this.#viewersIn(notice.to)) {
      if (notice.withheldFrom?.has(actor.accountId ?? '')) continue;
      const { locale } = actor;
      const message = (): ServerMessage => ({
        type: 'notice',
        name: notice.name,
        payload: notice.payloadFor(locale),
      });
      const frame = frames.get(locale) ?? JSON.stringify(message());
      frames.set(locale, frame);
      writer.queue(frame);
    }
  }

  #viewersIn(audience: Audience): Iterable<Viewer> {
    if (audience === 'everyone') return this.#all;
    if ('accountId' in audience)
      return [audience.accountId].flatMap((id) => this.#byAccount.get(id) ?? []);
    const ids = 'characterId' in audience ? [audience.characterId] : audience.characterIds;
    return ids.flatMap((id) => {
      const viewer = this.#ownerOf(id);
      return viewer?.characterId === id ? viewer : [];
    });
  }

  #ownerOf(characterId: string): Viewer | undefined {
    const character = this.#deps.characters.get(characterId);
    return character && this.#byAccount.get(character.accountId);
  }
}
