import { CharacterEntered, ConditionSources } from '@applejack/characters';
import { Refusal } from '@applejack/core';
import { SpawnRules, SpeedLimits, ZoneLeft, type Point } from '@applejack/world';
import { JAILED, Jailed, Jailing, Released, Releasing, WarrantKind } from '../contract.ts';
import type { Law } from '../services.ts';
import type { Deps } from './deps.ts';
import {
  AlreadyJailed,
  BadSentence,
  JailedLabel,
  LetOut,
  NoPrison,
  NotJailed,
  Sentenced,
  YouAreJailed,
} from './messages.ts';
import { createUnbind } from './restraints.ts';
import { Seconds, checkOptions, millisecondsIn } from './settings.ts';
import { SentenceOver, Sentences } from './tables.ts';
import { createEndWarrant } from './warrants.ts';

/** The kind of zone in which prisoners may walk about. */
const PRISON = 'prison';
const CHECKPOINT_MS = 5_000;

interface Terms {
  /** Stores a sentence, which runs only while the prisoner's player is there. */
  set(sentence: { id: string; cell: number; leftMs: number }, isRunning: boolean): void;
  readonly pause: (characterId: string) => void;
  cellOf(characterId: string): Point | undefined;
  letOut(characterId: string, by?: string): void;
}

export function createTerms(deps: Deps): Terms {
  const { clock, events, notices, store, world } = deps;
  const unbind = createUnbind(deps);
  const sentences = store.open(Sentences);

  const set: Terms['set'] = ({ id, cell, leftMs }, isRunning) => {
    sentences.put({ id, cell, leftMs, endsAtMs: isRunning ? clock.now() + leftMs : null });
    if (isRunning) clock.schedule(SentenceOver, { key: id, afterMs: leftMs, payload: id });
    else clock.cancel(SentenceOver, id);
  };

  return {
    set,
    pause(characterId): void {
      const sentence = sentences.get(characterId);
      if (!sentence || sentence.endsAtMs === null) return;
      // Any more than this has passed while the module was switched off, and was not served.
      const leftMs = Math.max(0, sentence.endsAtMs - clock.now(), sentence.leftMs - CHECKPOINT_MS);
      set({ ...sentence, leftMs }, false);
    },
    cellOf(characterId): Point | undefined {
      const sentence = sentences.get(characterId);
      const points = world.prisonPoints();
      return sentence && (points[sentence.cell] ?? points[0]);
    },
    letOut(characterId, by): void {
      sentences.delete(characterId);
      clock.cancel(SentenceOver, characterId);
      unbind(characterId, by);
      world.teleport(characterId, world.spawnFor(characterId));
      events.publish(Released, { characterId, by: by ?? null });
      notices.toast({ characterId }, LetOut(), 'success');
    },
  };
}

export function createJail(deps: Deps): Pick<Law, 'isJailed' | 'jail' | 'release'> {
  const {
    characters,
    events,
    notices,
    presence,
    settings,
    store,
    timedActions: actions,
    world,
  } = deps;
  const sentences = store.open(Sentences);
  const endWarrant = createEndWarrant(deps);
  const terms = createTerms(deps);
  const unbind = createUnbind(deps);

  return {
    isJailed: (characterId) => sentences.get(characterId) !== undefined,

    jail(characterId, options = {}): void {
      checkOptions(options, '{ seconds: 60 }');
      const { seconds = settings.sentenceSeconds, by } = options;
      characters.require(characterId);
      if (!Seconds.safeParse(seconds).success) throw new Refusal(BadSentence());
      if (sentences.get(characterId)) throw new Refusal(AlreadyJailed());
      const counts = world.prisonPoints().map((_, cell) => sentences.count('cell', cell));
      const cell = counts.indexOf(Math.min(...counts));
      const point = world.prisonPoints()[cell];
      if (!point) throw new Refusal(NoPrison());

      const act = { characterId, by: by ?? null };
      store.transact('law.jail', () => {
        events.propose(Jailing, { ...act, seconds });
        actions.interrupt(characterId, JAILED);
        unbind(characterId, by);
        for (const kind of WarrantKind.options) endWarrant({ ...act, kind, cause: 'served' });
        terms.set(
          { id: characterId, cell, leftMs: millisecondsIn(seconds) },
          presence.isAttended(characterId),
        );
        world.teleport(characterId, point);
        events.publish(Jailed, { ...act, seconds });
        notices.toast({ characterId }, Sentenced({ seconds }), 'warning');
      });
    },

    release(characterId, by): void {
      if (!sentences.get(characterId)) throw new Refusal(NotJailed());
      store.transact('law.release', () => {
        events.propose(Releasing, { characterId, by: by ?? null });
        terms.letOut(characterId, by);
      });
    },
  };
}

/** Holds prisoners whatever the doors do, and counts only the time that they spend in the world. */
export function keepPrisoners(deps: Deps): void {
  const { clock, events, law, registries, store, world } = deps;
  const sentences = store.open(Sentences);
  const terms = createTerms(deps);

  const isJailed = (characterId: string): boolean => law.isJailed(characterId);
  const isInPrison = (characterId: string): boolean =>
    world.zonesAt(characterId).some(({ kind }) => kind === PRISON);

  function fetchBack({ characterId }: { characterId: string }): void {
    const cell = terms.cellOf(characterId);
    if (cell && !isInPrison(characterId) && world.distanceTo(characterId, cell) > 0)
      world.teleport(characterId, cell);
  }

  registries
    .open(ConditionSources)
    .add({ name: JAILED, label: JailedLabel(), message: YouAreJailed(), appliesTo: isJailed });
  registries.open(SpeedLimits).add((id) => (isJailed(id) && !isInPrison(id) ? 0 : undefined));
  registries.open(SpawnRules).add((id) => terms.cellOf(id));
  clock.handle(SentenceOver, (characterId) => terms.letOut(characterId));
  clock.every(CHECKPOINT_MS, () => {
    for (const sentence of sentences.all()) {
      if (sentence.endsAtMs !== null)
        sentences.put({ ...sentence, leftMs: Math.max(0, sentence.endsAtMs - clock.now()) });
    }
  });
  events.subscribe(ZoneLeft, fetchBack);
  events.subscribe(CharacterEntered, fetchBack);
}
