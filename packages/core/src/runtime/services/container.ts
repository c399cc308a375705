import type { ServiceRegistry, ServiceToken } from '../../api/services.ts';
import { isRecord } from '../../values/json.ts';
import type { Host } from '../../values/ports.ts';
import { nearest, suggest } from '../../values/suggest.ts';
import { isThenable } from '../../values/synchronous.ts';
import { uncheckedCast } from '../../values/unchecked-cast.ts';
import type { ReloadHold } from '../reload-hold.ts';
import type { Scope } from '../scope.ts';
import { decoratorMethods, replacementMethods } from './layers.ts';
import { Forwarder, Slot, isMethod, methodsOf, type Layer } from './slot.ts';

/** Something from outside that a host hands to the one module whose namespace it is in, which resolves it as a service. */
export interface SuppliedPort {
  readonly name: string;
  readonly value: unknown;
}

/** Pairs a module's port with the host's implementation of it. */
export function supplyPort<T>({ name }: ServiceToken<T>, value: NoInfer<T>): SuppliedPort {
  return { name, value };
}

interface Parts {
  readonly hold: ReloadHold;
  readonly host: Host;
  readonly transactions: { refusingWrites<T>(refusal: Error | undefined, call: () => T): T };
}

export class ServiceContainer {
  readonly #parts: Parts;
  readonly #slots = new Map<string, Slot>();
  readonly #core = new Map<string, (scope: Scope) => object>();
  readonly #ports: ReadonlyMap<string, unknown>;
  readonly #onChange: () => void;

  /** `onChange` is called when a service starts to behave differently. */
  constructor(parts: Parts, ports: readonly SuppliedPort[], onChange: () => void) {
    this.#parts = parts;
    this.#ports = new Map(ports.map(({ name, value }) => [name, value]));
    this.#onChange = onChange;
  }

  /** Adds one of core's services. Each module gets an instance that knows its caller. */
  addBound<T extends object>(token: ServiceToken<T>, bind: (scope: Scope) => NoInfer<T>): void {
    this.#core.set(token.name, bind);
  }

  port<T>(scope: Scope, { name }: ServiceToken<T>): T | undefined {
    scope.assertOwnName('port', name);
    return uncheckedCast(this.#ports.get(name));
  }

  /** Throws if the service is there, but belongs to a module that the scope does not declare. */
  has(scope: Scope, name: string): boolean {
    if (this.#core.has(name) || (this.#ports.has(name) && scope.isOwnName(name))) return true;
    return this.#declaredSlot(scope, 'resolved', name) !== undefined;
  }

  serviceFor(scope: Scope, name: string): unknown {
    const port = scope.isOwnName(name) ? this.#ports.get(name) : undefined;
    return this.#core.get(name)?.(scope) ?? port ?? this.#slot(name).facadeFor(scope);
  }

  /** The object that gets the service's methods once it is provided. */
  futureService(name: string): object {
    return this.#slot(name).own.facade;
  }

  registryFor(scope: Scope): ServiceRegistry {
    return {
      addSingleton: ({ name }, value, { ownedNames = {}, answers = {} } = {}): void => {
        const methods = methodsOf(name, value, (key, method) =>
          scope.isPlugin ? scope.wrap(`${name}.${key}`, method) : method,
        );
        Object.assign(this.#provide(name, { scope, methods }), { ownedNames, answers });
      },
      replace: ({ name }, value): void => {
        const methods = replacementMethods(scope, name, value, this.#slot(name).answers);
        this.#replace(name, { scope, methods });
      },
      decorate: ({ name }, wrap): void => {
        this.#decorate(scope, name, (inner) => {
          const methods: unknown = isMethod(wrap) && wrap(inner);
          if (isRecord(methods) && !isThenable(methods)) return methods;
          throw new TypeError(
            `${scope.id}'s decorator of ${name} must return an object of the methods that it changes. Give decorate a function, as in "(inner) => ({ … })".`,
          );
        });
      },
    };
  }

  #slot(name: string): Slot {
    const slot = this.#slots.get(name) ?? new Slot(name);
    this.#slots.set(name, slot);
    return slot;
  }

  #provide(name: string, layer: Layer): Slot {
    const { scope } = layer;
    const slot = this.#slot(name);
    const holder = this.#core.has(name) ? 'core' : slot.provider?.scope.id;
    if (holder) {
      throw new Error(
        `${scope.id} provided ${name}, which ${holder} already provides. ` +
          'Use replace or decorate to change it, or choose another name.',
      );
    }
    if (scope.isPlugin) scope.assertOwnName('service', name);
    this.#apply(scope, 'service', name, slot, (isOn) => (slot.provider = isOn ? layer : undefined));
    return slot;
  }

  #replace(name: string, layer: Layer): void {
    const { scope } = layer;
    const slot = this.#changeableSlot(scope, 'replaced', name);
    if (slot.replacement) {
      throw new Error(
        `${scope.id} replaced ${name}, which ${slot.replacement.scope.id} has already replaced. ` +
          'Remove one of them, or use decorate, which stacks.',
      );
    }
    const missing = checkMethods(name, slot, layer);
    if (missing.length) {
      const message = `${scope.id} replaced ${name} without ${missing.join(', ')}, so the original handles that`;
      this.#parts.host.log({ level: 'warn', module: scope.id, message });
    }
    this.#apply(
      scope,
      'replacement',
      name,
      slot,
      (isOn) => (slot.replacement = isOn ? layer : undefined),
    );
    if (slot.provider) scope.replacedOwnerIds.add(slot.provider.scope.id);
  }

  #decorate(scope: Scope, name: string, wrap: (inner: object) => object): void {
    const slot = this.#changeableSlot(scope, 'decorated', name);
    const inner = new Forwarder(name);
    inner.pointAt(slot.relink());
    const decorator = {
      scope,
      inner,
      methods: decoratorMethods(scope, name, inner.facade, wrap, slot.answers),
    };
    checkMethods(name, slot, decorator);
    this.#apply(scope, 'decorator', name, slot, (isOn) => {
      const others = slot.decorators.filter((other) => other !== decorator);
      slot.decorators = isOn ? [...others, decorator] : others;
    });
  }

  #apply(
    scope: Scope,
    kind: string,
    name: string,
    slot: Slot,
    set: (isOn: boolean) => unknown,
  ): void {
    const switchTo = (isOn: boolean): void => {
      set(isOn);
      slot.relink();
      this.#onChange();
    };
    scope.own(kind, name, () => {
      if (kind !== 'service') this.#blockWritesDuringReload(scope, name, slot);
      switchTo(false);
    });
    switchTo(true);
  }

  /** While a layer is reloading, the service still answers, but changes nothing that the layer might have refused. */
  #blockWritesDuringReload(scope: Scope, name: string, slot: Slot): void {
    const { hold, transactions } = this.#parts;
    if (!hold.includes(scope.id)) return;
    const subject = `service ${name}`;
    hold.guard(subject, scope);
    slot.around = (call): unknown => transactions.refusingWrites(hold.refusalFor(subject), call);
    void hold.afterAll(() => {
      slot.around = undefined;
      return Promise.resolve(slot.relink());
    });
  }

  #changeableSlot(scope: Scope, verb: string, name: string): Slot {
    if (this.#core.has(name)) {
      throw new Error(`${scope.id} ${verb} ${name}, but core's services cannot be changed.`);
    }
    const slot = this.#declaredSlot(scope, verb, name);
    if (!slot) throw notProvided(scope, verb, name);
    scope.hasHooks = true;
    return slot;
  }

  #declaredSlot(scope: Scope, verb: string, name: string): Slot | undefined {
    const slot = this.#slots.get(name);
    const owner = slot?.provider?.scope;
    if (!owner) return undefined;
    if (scope.mayUse(owner.id)) return slot;
    const fix = owner.isPlugin
      ? `"${owner.id}" to its manifest's dependsOn`
      : `${classNameFor(owner.id)} to its dependsOn`;
    throw new Error(`${scope.id} ${verb} ${name}, which belongs to ${owner.id}. Add ${fix}.`);
  }
}

function classNameFor(moduleId: string): string {
  return `${moduleId.replace(/(?:^|-)(.)/g, (_match, letter: string) => letter.toUpperCase())}Module`;
}

export function notProvided(scope: Scope, verb: string, name: string): Error {
  return new Error(
    `${scope.id} ${verb} ${name}, which nothing provides yet. ` +
      'Add its owner to dependsOn, and check that the owner provides it in registerServices.',
  );
}

/** Gives the provider's methods that a layer lacks. A misspelt one would never be called, so it throws. */
function checkMethods(name: string, slot: Slot, { scope, methods }: Layer): string[] {
  const provided = slot.provider?.methods ?? {};
  const missing = Object.keys(provided).filter((key) => !methods[key]);
  for (const key of Object.keys(methods).filter((each) => !provided[each])) {
    if (nearest(key, missing) === undefined && missing.length < Object.keys(provided).length)
      continue;
    throw new TypeError(
      `${scope.id} changed ${name}.${key}, but there is no such method.${suggest(key, missing)}`,
    );
  }
  return missing;
}
