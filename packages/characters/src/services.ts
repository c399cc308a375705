import {
  defineRegistry,
  defineService,
  type Actor,
  type CommandDefinition,
  type Phrase,
  type Text,
} from '@applejack/core';
import type { FieldValues } from './contracts/fields.ts';
import type { Appearance } from './contracts/looks.ts';

/** Someone whom an account plays. */
export interface Character {
  readonly id: string;
  readonly accountId: string;
  readonly name: string;
  /** Counts from 0. A deleted character's slot is used again. */
  readonly slot: number;
}

/** What a character is made with, besides its name. */
export interface CharacterChoices {
  readonly appearance?: Partial<Appearance>;
  readonly fields?: FieldValues;
}

/** Every character, online or not. */
export interface Characters {
  get(characterId: string): Character | undefined;
  /** Throws the `Refusal` `characters.unknown` if there is none. */
  require(characterId: string): Character;
  /** Its cost grows with the town. */
  all(): readonly Character[];
  /** In order of slot. */
  ofAccount(accountId: string): readonly Character[];
  /** Ignores case and Unicode form. */
  named(name: string): Character | undefined;
  /** It is empty until one is given. */
  descriptionOf(characterId: string): string;
  describe(characterId: string, description: string): void;
  /** `choices` are checked as those of the command `characters.create` are. */
  create(accountId: string, name: string, choices?: CharacterChoices): Character;
  /** With `isByPlayer`, it is refused for a character that has something to answer for. */
  delete(characterId: string, options?: { readonly isByPlayer?: boolean }): void;
}
export const Characters = defineService<Characters>('Characters');

/** Which character each account has selected, whether it is in the world, and whether anyone is playing it. */
export interface Presence {
  /** Whether it is in the world, with or without its player. */
  isOnline(characterId: string): boolean;
  onlineIds(): readonly string[];
  /** Whether it is in the world, and its player is connected. */
  isAttended(characterId: string): boolean;
  /** Whether its player has done nothing for a while, or is gone. One who may yet reconnect is not gone. */
  isIdle(characterId: string): boolean;
  /** Notes that its player did something other than run a command. It writes only if they were idle. */
  noteActivity(characterId: string): void;
  /** The first of `StayReasons` that applies. */
  whyStay(characterId: string): Phrase | undefined;
  /** The id of the account's selected character, whether or not it is in the world. */
  selectedBy(accountId: string): string | undefined;
  /** Brings a character into the world, after taking out any other of its account's. It is refused if that one must stay. */
  select(characterId: string): void;
  /** Does what `suspend` does, and clears the selection. */
  deselect(accountId: string): void;
  /** Brings the selected character into the world, or gives it back its player. It is cheap if there is nothing to do. */
  resume(accountId: string): void;
  /** Takes the account's character out of the world, unless it must stay for a while. It keeps the selection. */
  suspend(accountId: string): void;
  /** For a lost connection. The character keeps all that it has for `reconnectSeconds`, and is then suspended. */
  disconnect(accountId: string): void;
  /** Takes a character out of the world at once, whatever would keep it there. */
  takeOut(characterId: string): void;
}
export const Presence = defineService<Presence>('Presence');

/** Says why a character cannot slip away, in a sentence for its player, or gives `undefined`. It may only read. */
export type StayReason = (characterId: string) => Phrase | undefined;

/** While one applies, a character stays in the world for a while after its player goes, and its player cannot delete it. */
export const StayReasons = defineRegistry<StayReason>('characters.stay-reasons');

/** The commands that a client sends by itself, or repeats, and so do not show that a player is there. */
export const PassiveCommands = defineRegistry<CommandDefinition>('characters.passive-commands');

/** Amounts are above 0, and need not be whole. A downed character is neither hurt nor healed. */
export interface Health {
  get(characterId: string): number;
  /** Whether it has all the health that it can have. */
  isFull(characterId: string): boolean;
  /**
   * `by` is the attacker's character id. If `characters.damaging` is cancelled, an attack throws that
   * `Refusal`. Damage with no attacker is skipped instead, so the timer or command that caused it goes on.
   */
  damage(characterId: string, amount: number, reason: string, by?: string): void;
  heal(characterId: string, amount: number, reason: string): void;
  /** Gets a character up where it lies, with this much health. Throws the `Refusal` `characters.not-downed`. */
  revive(characterId: string, amount: number, reason: string): void;
}
export const Health = defineService<Health>('Health');

/** Damage that is about to be done. */
export interface DamageRequest {
  readonly characterId: string;
  readonly amount: number;
  readonly reason: string;
  /** The attacker's character id, if there is one. */
  readonly by: string | null;
}

/** Decides how much of any damage gets through, as armour does. It may only read. */
export interface DamagePolicy {
  /** 0 or more. With 0 nothing happens, and there is no event. The default is the whole amount. */
  amountOf(request: DamageRequest): number;
}
export const DamagePolicy = defineService<DamagePolicy>('DamagePolicy');

/** Decides when and how a downed character gets up. The world's `SpawnRules` decide where. It may only read. */
export interface RespawnPolicy {
  /** How long it stays down: 0 or more. `reason` is that of the damage that downed it. */
  secondsOf(request: { readonly characterId: string; readonly reason: string }): number;
  /** The health that it respawns with: above 0, and capped at `maxHealth`. */
  healthOf(request: { readonly characterId: string }): number;
}
export const RespawnPolicy = defineService<RespawnPolicy>('RespawnPolicy');

/** States, such as `'downed'`, that stop every command that does not tolerate them. */
export interface Conditions {
  has(characterId: string, name: string): boolean;
  /** The names of all that apply. */
  of(characterId: string): readonly string[];
  /** What to call those that apply, for people. */
  labelsOf(characterId: string): readonly Text[];
  /** The message of the first condition that applies and is not tolerated. */
  whyNot(characterId: string, tolerates?: readonly string[] | 'all'): Phrase | undefined;
}
export const Conditions = defineService<Conditions>('Conditions');

/** Says who is in one condition. */
export interface ConditionSource {
  /** What a command lists under `tolerates`. */
  readonly name: string;
  /** What people see of it, or null for nothing. The default is its name. */
  readonly label?: Text | null;
  /** Why a command is refused. Its key is the refusal's code. */
  readonly message: Phrase;
  /**
   * It runs before every command, so it must be quick, and may only read. Views learn of a change
   * from the tables and signals that it reads, so end a timed condition with a timer.
   */
  appliesTo(characterId: string): boolean;
}

/** Where modules and plugins add conditions. Sources may share a name: it applies when any of them says so. */
export const ConditionSources = defineRegistry<ConditionSource>('characters.condition-sources', {
  onError: 'refuse',
});

/** The commands that push words or a toast at other players. They share one speaking rate for each account. */
export const SpeechCommands = defineRegistry<CommandDefinition>('characters.speech-commands');

/** The speaking rate, for a command that should go through even when its toast may not. */
export interface SpeakingRate {
  /** Whether the actor may speak now. If so, it counts once the transaction commits. */
  take(actor: Actor): boolean;
}
export const SpeakingRate = defineService<SpeakingRate>('SpeakingRate');

/** Whom players have blocked. A blocked player's notices are withheld without it, so ask it only about what is stored. */
export interface Blocks {
  /** Whether the receiver's player has blocked the sender's. If so, drop the message and do not say why. */
  isBlocked(senderId: string, receiverId: string): boolean;
}
export const Blocks = defineService<Blocks>('Blocks');

/** The commands whose notices no block stops, such as the law's. Each is a command's name, or a module's or plugin's id for all of its. */
export const UnblockableCommands = defineRegistry<string>('characters.unblockable-commands');
