import { CharacterDeleted, DeletingCharacter, EnteringWorld } from '@applejack/characters';
import { Refusal, type Phrase, type Release } from '@applejack/core';
import { JourneyNews } from '../contract.ts';
import type { Journey } from '../ports.ts';
import type { Deps } from './deps.ts';
import { dropCallOff, forget, giveWay, keepTwin, land, localOf, mayRefuse } from './landing.ts';
import { CalledOff, CouldNotLand, NoArrival, Outdated, UnknownWorld } from './messages.ts';
import type { Register } from './register.ts';
import { nextStep, turnedBack, type Step } from './steps.ts';
import { Stamps, type Stamp } from './tables.ts';
import { WorkQueue } from './work-queue.ts';

const PAGE = 2000;
/** A landing that is refused for now, as during a reload, is turned back after this many tries: about 8 seconds. */
const MAX_TRIES = 5;

const refusalOf = (message: Phrase, code = message.key): NonNullable<Journey['refusal']> => ({
  code,
  message,
});

/** Carries out `nextStep` for each character that may need it, until this world and the register agree. */
export class Reconciler {
  readonly here: string;
  readonly #deps: Deps;
  readonly #register: Register;
  /** Of characters' ids. `undefined` stands for looking at them all. */
  readonly #queue: WorkQueue<string | undefined>;
  /** Copies that are older than their character's last journey, and have yet to be put right. */
  readonly #outdated = new Set<string>();
  /** Those that have just left, for a world that has not been looked up yet. */
  readonly #justLeft = new Set<string>();
  #stopListening: Release | undefined;

  constructor(deps: Deps, register: Register) {
    this.here = register.here;
    this.#deps = deps;
    this.#register = register;
    this.#queue = new WorkQueue(deps, (id, failures) =>
      id === undefined ? this.#scan() : this.#reconcile(id, failures),
    );
  }

  /** Learns of outdated copies before anyone can play one. It writes nothing until the world is open. */
  async start(): Promise<void> {
    const { clock, events, store } = this.#deps;
    events.subscribe(EnteringWorld, ({ characterId, cancel }) => {
      if (this.isOutdated(characterId)) cancel(Outdated());
    });
    events.subscribe(DeletingCharacter, ({ characterId, isByPlayer, cancel }) => {
      if (isByPlayer && this.isOutdated(characterId)) cancel(Outdated());
    });
    events.subscribe(CharacterDeleted, ({ characterId }) => {
      if (store.open(Stamps).get(characterId)) this.wake(characterId);
    });
    this.#stopListening = this.#register.listen((id) => this.#queue.add(id));
    await this.#scan();
    clock.after(0, () => this.#queue.start());
  }

  stop(): void {
    this.#stopListening?.();
    this.#queue.stop();
  }

  isOutdated(characterId: string): boolean {
    return this.#outdated.has(characterId);
  }

  wake(characterId: string, { hasJustLeft = false } = {}): void {
    if (hasJustLeft) this.#justLeft.add(characterId);
    this.#queue.add(characterId);
  }

  #stepFor(characterId: string, journey: Journey | undefined): Step | undefined {
    return nextStep(localOf(this.#deps, this.here, characterId), journey);
  }

  /** Its cost grows with this world's own travellers, and not with any other world's. */
  async #scan(): Promise<void> {
    const { store, travellers } = this.#deps;
    const unseen = new Set([
      ...store
        .open(Stamps)
        .all()
        .map(({ id }) => id),
      ...travellers.awayIds(),
    ]);
    const look = (id: string, journey: Journey | undefined): void => {
      unseen.delete(id);
      const step = this.#stepFor(id, journey);
      if (!step) return;
      this.#queue.add(id);
      const isCopy = localOf(this.#deps, this.here, id).place === 'here';
      if (isCopy && ['claim', 'land', 'give-way'].includes(step.kind)) this.#outdated.add(id);
    };

    for (let after: string | undefined = ''; after !== undefined;) {
      const page: Journey[] = await this.#register.concerning(after, PAGE);
      for (const journey of page) look(journey.characterId, journey);
      after = page[PAGE - 1]?.characterId;
    }
    for (const rest = [...unseen]; rest.length;) {
      const ids = rest.splice(-PAGE);
      const found = new Map(
        (await this.#register.find(ids)).map((each) => [each.characterId, each]),
      );
      for (const id of ids) look(id, found.get(id));
    }
  }

  /** No write's answer is relied on: the register is read again after each. */
  async #reconcile(characterId: string, failures: number): Promise<void> {
    const { characters, notices } = this.#deps;
    for (;;) {
      const [journey] = await this.#register.find([characterId]);
      if (this.#queue.isStopped) return;
      const step = this.#stepFor(characterId, journey);
      if (!step) break;
      await this.#take(step, failures);
    }
    this.#outdated.delete(characterId);
    const accountId = characters.get(characterId)?.accountId;
    if (accountId !== undefined) notices.send({ accountId }, JourneyNews, { characterId });
  }

  async #take(step: Step, failures: number): Promise<void> {
    if (step.kind === 'post') return this.#post(step.stamp);
    const [deps, register, { journey }] = [this.#deps, this.#register, step];
    const local = localOf(deps, this.here, journey.characterId);
    switch (step.kind) {
      case 'claim':
        return register.change(journey, { ...journey, state: 'landing' });
      case 'land':
        return this.#land(journey, failures);
      case 'confirm':
        await this.#durable();
        return register.change(journey, {
          ...journey,
          state: local.place === 'none' ? 'deleted' : 'landed',
        });
      case 'call-off':
        return register.change(journey, turnedBack(journey, refusalOf(CalledOff())));
      case 'too-late':
        dropCallOff(deps, journey);
        break;
      case 'give-way':
        giveWay(deps, journey);
        break;
      case 'forget':
        forget(deps, journey.characterId);
        break;
      case 'keep-twin':
        keepTwin(deps, local, journey.characterId);
    }
  }

  async #post({ id, journey, luggage }: Stamp): Promise<void> {
    // An older stamp is posted only to rebuild the register, when its world may not have started again yet.
    const isNowhere = this.#justLeft.delete(id) && !(await this.#register.statusOf(journey.to));
    await this.#durable();
    const refusal = refusalOf(UnknownWorld({ world: journey.to }));
    await this.#register.post(journey, luggage);
    if (!isNowhere) return;
    this.#deps.log.warn(`A route leads to "${journey.to}", which is no world on this database.`);
    await this.#register.change(journey, turnedBack(journey, refusal));
  }

  async #land(journey: Journey, failures: number): Promise<void> {
    const { characterId } = journey;
    const luggage = await this.#register.luggageOf(characterId);
    if (this.#queue.isStopped || this.#stepFor(characterId, journey)?.kind !== 'land') return;
    try {
      land(this.#deps, localOf(this.#deps, this.here, characterId), journey, luggage);
    } catch (error) {
      const isFinal = error instanceof Refusal && !error.isTemporary;
      if (!mayRefuse(journey) || (!isFinal && failures < MAX_TRIES)) throw error;
      if (isFinal && error.code === NoArrival.key)
        this.#deps.log.warn(
          `A route from ${journey.from} arrives at "${String(journey.arrival)}", which is no place in this world.`,
        );
      const refusal = isFinal ? refusalOf(error.phrase, error.code) : refusalOf(CouldNotLand());
      await this.#register.change(journey, turnedBack(journey, refusal));
    }
  }

  /** The register is never told of a commit that a crash could take back. */
  async #durable(): Promise<void> {
    if (await this.#deps.store.durable()) return;
    this.stop();
    throw new Error('The world can no longer be written.');
  }
}
