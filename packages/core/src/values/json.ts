import { z } from 'zod';
import { uncheckedCast } from './unchecked-cast.ts';

/** A value that JSON carries unchanged. */
export type Json = null | boolean | number | string | readonly Json[] | JsonObject;

/** A JSON object. */
export interface JsonObject {
  readonly [key: string]: Json;
}

/** The schema of any JSON value. `z.json()` is recursive, which keeps zod from compiling all that holds it. */
export const Json = uncheckedCast<z.ZodType<Json, Json>>(
  z.unknown().refine((value) => isJson(value, 0), 'expected JSON'),
);

/** The schema of a free-form JSON object, such as a stack's metadata. */
export const JsonObject: z.ZodType<JsonObject, JsonObject> = z.record(z.string(), Json);

/** `T`, read-only at every depth. */
export type Frozen<T> = JsonObject extends T
  ? T
  : T extends object
    ? { readonly [K in keyof T]: Frozen<T[K]> }
    : T;

/** The path to a part of a value. */
export type Path = readonly PropertyKey[];

const MAX_DEPTH = 64;
/** With every character escaped, its JSON still fits in the longest string that Node can make. */
const MAX_LENGTH = 80_000_000;

/** A value, or a part of one, that JSON would change. */
export class NotJsonError extends Error {
  readonly path: PropertyKey[] = [];

  /** The part's path and what is wrong with it. */
  describe(): string {
    return `${formatPath(this.path.slice(0, 8)) || 'the value'} ${this.message}`;
  }
}

export function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isList(value: unknown): value is readonly unknown[] {
  return Array.isArray(value);
}

function isJson(value: unknown, depth: number): boolean {
  if (typeof value === 'number') return Number.isFinite(value);
  if (typeof value === 'string' || typeof value === 'boolean' || value === null) return true;
  if (depth >= MAX_DEPTH || !(isList(value) || isPlainObject(value))) return false;
  return Object.values(value).every((part) => isJson(part, depth + 1));
}

export function formatPath(path: Path): string {
  return path
    .map((key, index) =>
      typeof key === 'number' ? `[${key}]` : `${index ? '.' : ''}${String(key)}`,
    )
    .join('');
}

/**
 * A deeply frozen copy that equals what a trip through JSON gives back. It drops `undefined`
 * properties and turns -0 into 0, since both read the same afterwards, and refuses any other change.
 */
export function frozenCopy(value: unknown): Json {
  return copyWithin(value, 0, { length: 0 });
}

function copyWithin(value: unknown, depth: number, size: { length: number }): Json {
  size.length += typeof value === 'string' ? value.length + 1 : 4;
  if (size.length > MAX_LENGTH)
    throw new NotJsonError(`makes it longer than ${MAX_LENGTH} characters`);
  if (typeof value === 'string' || typeof value === 'boolean' || value === null) return value;
  if (typeof value === 'number') {
    if (!Number.isFinite(value)) throw new NotJsonError(`is ${value}, which JSON cannot hold`);
    return value + 0;
  }
  if (depth >= MAX_DEPTH) throw new NotJsonError(`is nested more than ${MAX_DEPTH} levels deep`);

  let key: PropertyKey = '';
  try {
    if (isList(value)) {
      const list: Json[] = [];
      for (key = 0; key < value.length; key++) list.push(copyWithin(value[key], depth + 1, size));
      return Object.freeze(list);
    }
    if (isPlainObject(value)) {
      const copy: Record<string, Json> = {};
      for (key in value) {
        if (key === '__proto__') throw new NotJsonError('is a reserved key');
        const part = value[key];
        size.length += key.length;
        if (part !== undefined) copy[key] = copyWithin(part, depth + 1, size);
      }
      return Object.freeze(copy);
    }
  } catch (error) {
    if (error instanceof NotJsonError) error.path.unshift(key);
    throw error;
  }
  throw new NotJsonError(`is ${kindOf(value)}, which JSON cannot hold`);
}

function kindOf(value: unknown): string {
  if (!isRecord(value)) return typeof value;
  return 'constructor' in value ? `a ${value.constructor.name}` : 'an object with a prototype';
}

export function isPlainObject(value: unknown): value is Readonly<Record<string, unknown>> {
  if (!isRecord(value)) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

/** Freezes a tree in place. Views check and compare a frozen item of a list only once. */
export function freezeDeeply<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  for (const key in value) freezeDeeply(value[key]);
  return Object.freeze(value);
}

/** JSON text with sorted keys, so that equal values give equal text. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value, (_key, part: unknown) =>
    isRecord(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => compareText(a, b)))
      : part,
  );
}

/** Orders by code unit, the same in every locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}
