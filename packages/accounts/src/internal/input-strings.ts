import { JsonObject, type CommandDefinition, type Json } from '@applejack/core';
import { z } from 'zod';

/** A string somewhere in a command's input. */
export interface InputString {
  readonly text: string;
  /** The whole input, with other text in this place. */
  readonly replacedBy: (text: string) => Json;
}

type Schema = z.core.JSONSchema._JSONSchema | undefined;

const schemas = new WeakMap<CommandDefinition, Schema>();

function schemaOf(command: CommandDefinition): Schema {
  if (!schemas.has(command))
    schemas.set(command, z.toJSONSchema(command.input, { io: 'input', unrepresentable: 'any' }));
  return schemas.get(command);
}

function branchesOf(schema: Schema | Schema[]): z.core.JSONSchema.JSONSchema[] {
  if (Array.isArray(schema)) return schema.flatMap(branchesOf);
  if (typeof schema !== 'object') return [];
  const { anyOf = [], oneOf = [], allOf = [] } = schema;
  return [schema, ...branchesOf([...anyOf, ...oneOf, ...allOf])];
}

const isList = (value: Json): value is readonly Json[] => Array.isArray(value);

function* walk(value: Json, schema: Schema[], put: (value: Json) => Json): Generator<InputString> {
  const branches = branchesOf(schema);
  if (branches.some((branch) => branch.isPrivateText === true)) return;
  if (typeof value === 'string') {
    const isChoice = branches.length === 1 && branches[0]?.enum !== undefined;
    if (!isChoice) yield { text: value, replacedBy: put };
  } else if (isList(value)) {
    const items = branches.flatMap<Schema>((branch) => branch.items);
    for (const [index, item] of value.entries())
      yield* walk(item, items, (other) => put(value.with(index, other)));
  } else if (typeof value === 'object' && value !== null) {
    const object = JsonObject.parse(value);
    for (const [key, field] of Object.entries(object)) {
      const declared = branches.flatMap(({ properties = {} }) =>
        Object.hasOwn(properties, key) ? [properties[key]] : [],
      );
      // The keys of a record are the caller's text too.
      if (!declared.length) {
        const rest = Object.fromEntries(Object.entries(object).filter(([each]) => each !== key));
        yield { text: key, replacedBy: (other): Json => put({ ...rest, [other]: field }) };
      }
      const inner = declared.length ? declared : branches.map((each) => each.additionalProperties);
      yield* walk(field, inner, (other) => put({ ...object, [key]: other }));
    }
  }
}

/** Every string that the caller chose, but for enum values and what is marked `privateText`. */
export function stringsIn(command: CommandDefinition, input: Json): Iterable<InputString> {
  return walk(input, [schemaOf(command)], (whole) => whole);
}
