import {
  CharacterLocators,
  PermissionGrants,
  type ActorRule,
  type Permission,
  type Permissions,
} from '../api/permissions.ts';
import { defineRegistry, type Registry } from '../api/registries.ts';
import type { RegistryLists } from '../runtime/registries.ts';
import type { Scope } from '../runtime/scope.ts';
import { isTrusted, type Actor } from '../values/actor.ts';
import { CoreMessages, Refusal } from '../values/refusal.ts';
import type { Release } from '../values/release.ts';

/** What a command, view or panel asks of its actor. */
export interface Restricted {
  readonly actor: ActorRule;
  readonly permission?: Permission;
}

const Declared = defineRegistry<Permission>('core.permissions');

/** Decides who an actor is playing and what they may do. */
export class Access {
  readonly #lists: RegistryLists;
  readonly #grants: Registry<(actor: Actor, permission: Permission) => boolean>;
  readonly #locators: Registry<(actor: Actor) => string | undefined>;

  constructor(core: Scope, lists: RegistryLists) {
    this.#lists = lists;
    this.#grants = lists.open(core, PermissionGrants);
    this.#locators = lists.open(core, CharacterLocators);
  }

  bind(scope: Scope): Permissions {
    const declared = this.#lists.open(scope, Declared);
    return {
      has: (actor, permission) => this.has(actor, permission),
      require: (actor, permission): void => {
        this.require(actor, permission);
      },
      declare(permission): Release {
        scope.assertOwnName('permission', permission.name);
        return declared.add(permission);
      },
      list: () => [...new Map(declared.all().map((each) => [each.name, each])).values()],
    };
  }

  /** Lists the permission that a command, view or panel names, if it is the scope's own. */
  declareFor(scope: Scope, { permission }: Restricted): void {
    if (permission && scope.isOwnName(permission.name)) this.bind(scope).declare(permission);
  }

  withCharacter(actor: Actor): Actor {
    if (actor.characterId !== undefined) return actor;
    const characterId = this.#characterOf(actor);
    // Every command comes here, and a spread that adds a key takes V8's slow path.
    return characterId === undefined ? actor : Object.assign({}, actor, { characterId });
  }

  #characterOf(actor: Actor): string | undefined {
    let characterId: string | undefined;
    this.#locators.forEachIsolated((locate) => (characterId ??= locate(actor)));
    return characterId;
  }

  has(actor: Actor, permission: Permission): boolean {
    let isGranted = isTrusted(actor);
    if (!isGranted)
      this.#grants.forEachIsolated((grants) => (isGranted ||= grants(actor, permission)));
    return isGranted;
  }

  require(actor: Actor, permission: Permission): void {
    if (this.has(actor, permission)) return;
    throw new Refusal(CoreMessages.forbidden({ permission: permission.name }));
  }

  admits(actor: Actor, { actor: rule, permission }: Restricted): boolean {
    return (
      (rule === 'any' || actor.characterId !== undefined) &&
      (!permission || this.has(actor, permission))
    );
  }

  /** Throws the refusal that says why `admits` is false. */
  admit(actor: Actor, { actor: rule, permission }: Restricted): void {
    if (permission) this.require(actor, permission);
    if (rule === 'character' && actor.characterId === undefined) {
      throw new Refusal(CoreMessages.noCharacter());
    }
  }
}
