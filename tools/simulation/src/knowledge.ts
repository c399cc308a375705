import type { Json } from '@applejack/core';
import { z } from 'zod';
import type { Chance } from './chance.ts';

const Field = z.object({
  type: z.unknown().optional(),
  enum: z.array(z.json()).optional(),
  minimum: z.number().optional(),
  maximum: z.number().optional(),
});
type Field = z.output<typeof Field>;

const Shape = z.object({
  required: z.array(z.string()).default([]),
  properties: z.record(z.string(), Field).default({}),
});
type Shape = z.output<typeof Shape>;

/** Fields that take what views call by another name. */
const SYNONYMS: Readonly<Record<string, readonly string[]>> = {
  to: ['characterId', 'characterId', 'containerId', 'bagId'],
  into: ['stackId', 'account'],
  from: ['account'],
};
const WORDS = ['Hello', '2d6+1', '<b>{name}</b>', 'ünï 𝒳', '__proto__'];
const shapes = new WeakMap<z.ZodType, Shape>();

const isList = (value: Json): value is readonly Json[] => Array.isArray(value);

/** The texts in a value, by field. An `id` or `name` in a list of `jobs` is also a `job` and a `jobId`. */
export function textsIn(value: Json): Map<string, string[]> {
  const found = new Map<string, string[]>();
  const note = (field: string, text: string): void => {
    if (!found.get(field)?.push(text)) found.set(field, [text]);
  };
  const visit = (part: Json, field: string): void => {
    if (typeof part === 'string') note(field, part);
    if (typeof part !== 'object' || part === null) return;
    if (isList(part)) {
      for (const inner of part) visit(inner, field);
      return;
    }
    for (const key of Object.keys(part)) {
      const inner = part[key] ?? null;
      const isItsName = key === 'id' || (key === 'name' && !('id' in part));
      if (isItsName && typeof inner === 'string') {
        const singular = field.replace(/s$/, '');
        note(singular, inner);
        note(`${singular}Id`, inner);
      }
      visit(inner, key);
    }
  };
  visit(value, '');
  return found;
}

/** What some players have lately seen, from which they make up plausible inputs. */
export class Knowledge {
  readonly #texts = new Map<string, string[]>();
  readonly #chance: Chance;

  constructor(chance: Chance) {
    this.#chance = chance;
  }

  learn(value: Json): void {
    for (const [field, texts] of textsIn(value)) this.#texts.set(field, texts);
  }

  /** Fills in the required fields, and with `isWild` some of the others. */
  inputFor(schema: z.ZodType, isWild: boolean): Record<string, Json> {
    const shape =
      shapes.get(schema) ??
      Shape.parse(z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }));
    shapes.set(schema, shape);
    return Object.fromEntries(
      Object.entries(shape.properties)
        .filter(([field]) => shape.required.includes(field) || (isWild && this.#chance.oneIn(2)))
        .map(([field, part]) => [field, this.#guess(field, part)]),
    );
  }

  #guess(field: string, { type, enum: choices, minimum = -1, maximum = Infinity }: Field): Json {
    const chance = this.#chance;
    if (choices) return chance.pick(choices) ?? null;
    if (type === 'boolean') return chance.oneIn(2);
    if (type === 'array') return [];
    if (type === 'object') return {};
    if (type === 'integer' || type === 'number') {
      const lowest = Math.max(Math.ceil(minimum), -1);
      return Math.min(lowest + chance.int(0, chance.oneIn(8) ? 60 : 2), maximum);
    }
    const known = this.#texts.get(chance.pick(SYNONYMS[field] ?? []) ?? field);
    return chance.pick(known ?? WORDS) ?? '';
  }
}
