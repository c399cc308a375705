import { z } from 'zod';
import { isList, isRecord, type Path } from '../json.ts';

export type Shape = z.core.JSONSchema.JSONSchema;

const shapes = new WeakMap<z.ZodType, Shape>();

/** The JSON Schema of what `schema` accepts. */
export function shapeOf(schema: z.ZodType): Shape {
  let shape = shapes.get(schema);
  if (!shape) {
    shape = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
    shapes.set(schema, shape);
  }
  return shape;
}

export interface ShapeVisitor {
  /** Returns what to put in the part's place. */
  leaf(value: unknown, shape: Shape, path: Path): unknown;
  unknownKey(key: string, known: readonly string[], path: Path): void;
}

/** Walks a value beside its shape, and returns a copy without the keys that the shape lacks. */
export function walk(value: unknown, shape: unknown, path: Path, visitor: ShapeVisitor): unknown {
  const fitting = isShape(shape) ? narrow(shape, value) : undefined;
  if (!fitting) return value;
  if (isList(value)) {
    return value.map((part, index) =>
      walk(part, fitting.prefixItems?.[index] ?? fitting.items, [...path, index], visitor),
    );
  }
  if (!isRecord(value)) return visitor.leaf(value, fitting, path);

  const { properties, additionalProperties, propertyNames } = fitting;
  const entries = Object.entries(value).flatMap(([key, part]): [string, unknown][] => {
    const at = [...path, key];
    if (properties && Object.hasOwn(properties, key)) {
      return [[key, walk(part, properties[key], at, visitor)]];
    }
    if (properties && !additionalProperties) {
      visitor.unknownKey(key, Object.keys(properties), at);
      return [];
    }
    if (isShape(propertyNames)) visitor.leaf(key, propertyNames, at);
    return [[key, walk(part, additionalProperties, at, visitor)]];
  });
  return Object.fromEntries(entries);
}

const BooleanWord = z.stringbool({ truthy: ['yes', 'on', 'true'], falsy: ['no', 'off', 'false'] });

/** What a word means where a boolean belongs, in any letter case. */
export function booleanOf(word: string): boolean | undefined {
  return BooleanWord.safeParse(word).data;
}

function isShape(shape: unknown): shape is Shape {
  return isRecord(shape);
}

/** The one branch of a union that the value can belong to, if there is just one. */
function narrow(shape: Shape, value: unknown): Shape | undefined {
  const branches = (shape.anyOf ?? shape.oneOf)?.filter(({ type }) => type !== 'null');
  if (!branches) return shape;
  const holding =
    branches.length > 1 ? branches.filter((each) => couldHold(each, value)) : branches;
  const fitting = holding.length > 1 ? holding.filter((each) => hasRequired(each, value)) : holding;
  if (!fitting.length && typeof value === 'string' && booleanOf(value) !== undefined)
    return branches.find(({ type }) => type === 'boolean');
  return fitting.length === 1 && fitting[0] ? narrow(fitting[0], value) : undefined;
}

function hasRequired({ required = [] }: Shape, value: unknown): boolean {
  return !isRecord(value) || required.every((key) => Object.hasOwn(value, key));
}

function couldHold(shape: Shape, value: unknown): boolean {
  if (isList(value)) return shape.type === 'array';
  if (!isRecord(value)) return (shape.type === 'integer' ? 'number' : shape.type) === typeof value;
  return (
    shape.type === 'object' &&
    Object.entries(shape.properties ?? {}).every(
      ([key, part]) => !isShape(part) || part.const === undefined || part.const === value[key],
    )
  );
}
