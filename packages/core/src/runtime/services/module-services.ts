import type { Dependencies, Resolved, ServiceResolver, ServiceToken } from '../../api/services.ts';
import type { ConfigDefinition } from '../../api/settings.ts';
import { isRecord } from '../../values/json.ts';
import { uncheckedCast } from '../../values/unchecked-cast.ts';
import type { Scope } from '../scope.ts';
import { notProvided, type ServiceContainer } from './container.ts';

export function isConfig(value: unknown): value is ConfigDefinition {
  return isRecord(value) && typeof value.name === 'string' && isRecord(value.schema);
}

/** What one module has resolved and created. It lives as long as the module does. */
export class ModuleServices {
  readonly resolver: ServiceResolver;
  /** The settings that it has loaded. */
  readonly settings = new Map<ConfigDefinition, unknown>();
  readonly #scope: Scope;
  readonly #container: ServiceContainer;
  readonly #services = new Map<string, unknown>();
  readonly #created = new Map<unknown, unknown>();
  /** The services that it has resolved ahead of providing them. Only `registerServices` may. */
  #promised: Set<string> | undefined;

  constructor(scope: Scope, container: ServiceContainer) {
    this.#scope = scope;
    this.#container = container;
    this.resolver = {
      getService: <T>(token: ServiceToken<T>): T | undefined =>
        uncheckedCast(this.#find(this.#nameOf(token, 'getService'))),
      getRequiredService: <T>(token: ServiceToken<T>): T =>
        uncheckedCast(this.#require(this.#nameOf(token, 'getRequiredService'))),
      resolve: <D extends Dependencies>(dependencies: D): Resolved<D> => {
        if (typeof dependencies.name === 'string')
          throw new TypeError(
            `${scope.id} gave resolve one token. Put it in braces, as in resolve({ economy: Economy }).`,
          );
        return uncheckedCast(
          Object.fromEntries(
            Object.entries(dependencies).map(([key, each]) => [key, this.#resolve(key, each)]),
          ),
        );
      },
      once: <T>(create: (services: ServiceResolver) => T): T => {
        if (!this.#created.has(create)) this.#created.set(create, create(this.resolver));
        return uncheckedCast(this.#created.get(create));
      },
    };
  }

  beginRegistering(): void {
    this.#promised = new Set();
  }

  /** Throws unless the module has provided all that it resolved in advance. */
  endRegistering(): void {
    const promised = this.#promised ?? [];
    this.#promised = undefined;
    for (const name of promised) this.#require(name);
  }

  #resolve(key: string, wanted: ServiceToken<unknown> | ConfigDefinition): unknown {
    const scope = this.#scope;
    if (isConfig(wanted)) {
      if (this.settings.has(wanted)) return this.settings.get(wanted);
      throw new Error(
        `${scope.id} resolved settings that it has not declared. Give its class "static readonly settings", set to their definition.`,
      );
    }
    const name = this.#nameOf(wanted, `resolve, as "${key}",`);
    const mayProvide = this.#promised && (!scope.isPlugin || scope.isOwnName(name));
    if (!mayProvide || this.#find(name)) return this.#require(name);
    this.#promised?.add(name);
    return this.#container.futureService(name);
  }

  #nameOf(token: unknown, method: string): string {
    if (isRecord(token) && typeof token.name === 'string') return token.name;
    const given = typeof token === 'function' ? `the class ${token.name}` : String(token);
    throw new TypeError(
      `${this.#scope.id} gave ${method} ${given}, which is not a service's token. Import the token, such as Economy.`,
    );
  }

  #find(name: string): unknown {
    if (!this.#container.has(this.#scope, name)) return undefined;
    const service = this.#services.get(name) ?? this.#container.serviceFor(this.#scope, name);
    this.#services.set(name, service);
    return service;
  }

  #require(name: string): unknown {
    const service = this.#find(name);
    if (!service) throw notProvided(this.#scope, 'resolved', name);
    return service;
  }
}
