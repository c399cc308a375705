import type { Actor } from '../values/actor.ts';
import type { Release } from '../values/release.ts';
import { defineRegistry } from './registries.ts';
import { defineService } from './services.ts';

/** An actor with a character in the world. */
export interface CharacterActor extends Actor {
  readonly characterId: string;
}

/** Whether a command, view or panel needs a selected character. */
export type ActorRule = 'character' | 'any';
/** The actor that a handler gets under a rule. */
export type ActorFor<R extends ActorRule> = R extends 'character' ? CharacterActor : Actor;

/** A right that roles and API keys can have. */
export interface Permission {
  readonly name: string;
  readonly description: string;
  /** The roles that have it by default. */
  readonly roles: readonly string[];
}

/** Defines a permission, which a command, view, query or panel can ask for. */
export function definePermission(permission: Permission): Permission {
  return Object.freeze({ ...permission });
}

/** Says who may do what. */
export interface Permissions {
  /** The system and the admin token have every permission. Others need a grant. */
  has(actor: Actor, permission: Permission): boolean;
  /** Throws a `Refusal` unless the actor has it. */
  require(actor: Actor, permission: Permission): void;
  /** Lists a permission. One that a command, view or panel names is listed already. */
  declare(permission: Permission): Release;
  list(): Permission[];
}
export const Permissions = defineService<Permissions>('Permissions');

/** An actor has a permission if any entry says so. */
export const PermissionGrants =
  defineRegistry<(actor: Actor, permission: Permission) => boolean>('core.permission-grants');

/** Finds the character that an actor is playing. The first answer counts. */
export const CharacterLocators =
  defineRegistry<(actor: Actor) => string | undefined>('core.character-locators');
