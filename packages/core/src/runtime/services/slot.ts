import type { z } from 'zod';
import type { Scope } from '../scope.ts';

export type Method = (...parameters: unknown[]) => unknown;
export type Methods = Record<string, Method>;

export type Answers = Readonly<Record<string, z.ZodType | undefined>>;

export interface Layer {
  readonly scope: Scope;
  readonly methods: Methods;
}

export function isMethod(value: unknown): value is Method {
  return typeof value === 'function';
}

/** An implementation's methods, bound to it. Those that a class instance inherits count too. */
export function methodsOf(
  name: string,
  implementation: object,
  wrap: (key: string, method: Method) => Method,
): Methods {
  const methods: Methods = {};
  const isLiteral = Object.getPrototypeOf(implementation) === Object.prototype;
  let level: object | null = implementation;
  for (; level && level !== Object.prototype; level = Reflect.getPrototypeOf(level)) {
    for (const key of Object.getOwnPropertyNames(level)) {
      if (key === 'constructor' || Object.hasOwn(methods, key)) continue;
      const member: unknown = Object.getOwnPropertyDescriptor(level, key)?.value;
      if (isMethod(member)) methods[key] = wrap(key, member.bind(implementation));
      else if (isLiteral) {
        throw new Error(
          `${name}.${key} is not a method. A service has methods only: make it ${key}().`,
        );
      }
    }
  }
  return methods;
}

/** A stable object whose methods call whatever it currently points at. */
export class Forwarder {
  readonly facade: Methods = {};
  readonly #name: string;
  #target: Methods = {};

  constructor(name: string) {
    this.#name = name;
  }

  pointAt(target: Methods): void {
    this.#target = target;
    for (const key of Object.keys(target)) {
      this.facade[key] ??= (...parameters): unknown => {
        const method = this.#target[key];
        if (method) return method(...parameters);
        throw new Error(`${this.#name}.${key} was called, but nothing provides it any more.`);
      };
    }
  }
}

export interface Decorator extends Layer {
  readonly inner: Forwarder;
}

/** One service: its provider or that one's replacement, under any decorators. */
export class Slot {
  readonly outer: Forwarder;
  /** The provider's own view of it. A decorator's method that is running is skipped here, or `inner` could lead back into it. */
  #own: Forwarder | undefined;
  readonly #name: string;
  provider: Layer | undefined;
  replacement: Layer | undefined;
  decorators: readonly Decorator[] = [];
  /** Runs each call, while it is set. */
  around: ((call: () => unknown) => unknown) | undefined;
  answers: Answers = {};
  ownedNames: Readonly<Record<string, (...parameters: unknown[]) => string>> = {};

  constructor(name: string) {
    this.outer = new Forwarder(name);
    this.#name = name;
  }

  get own(): Forwarder {
    if (this.#own) return this.#own;
    this.#own = new Forwarder(this.#name);
    this.relink();
    return this.#own;
  }

  /** The service as one caller gets it. */
  facadeFor(scope: Scope): Methods {
    const { facade } = scope === this.provider?.scope ? this.own : this.outer;
    const checked = Object.entries(scope.isPlugin ? this.ownedNames : {}).map(
      ([key, nameIn]): [string, Method] => [
        key,
        (...parameters): unknown => {
          const name = nameIn(...parameters);
          if (scope.isOwnName(name)) return facade[key]?.(...parameters);
          throw new Error(
            `${scope.id} cannot call ${key} for "${name}". What it owns is named "${scope.id}.<something>".`,
          );
        },
      ],
    );
    return checked.length ? { ...facade, ...Object.fromEntries(checked) } : facade;
  }

  /** The methods of the top layer. */
  relink(): Methods {
    const own: Methods = {};
    let methods = { ...this.provider?.methods, ...this.replacement?.methods };
    for (const decorator of this.decorators.toSorted((a, b) => a.scope.rank - b.scope.rank)) {
      const below = methods;
      decorator.inner.pointAt(below);
      const changed = methodsOf(
        '',
        decorator.methods,
        (key, method) =>
          (...parameters): unknown => {
            const before = own[key] ?? method;
            own[key] = below[key] ?? method;
            try {
              return method(...parameters);
            } finally {
              own[key] = before;
            }
          },
      );
      methods = { ...below, ...changed };
    }
    const { around } = this;
    const top = around
      ? methodsOf(
          '',
          methods,
          (_key, method) =>
            (...parameters): unknown =>
              around(() => method(...parameters)),
        )
      : methods;
    this.outer.pointAt(top);
    this.#own?.pointAt(Object.assign(own, top));
    return methods;
  }
}
