import type { z } from 'zod';
import { compiled } from '../values/compiled.ts';
import { shapeOf, walk } from '../values/documents/shape.ts';
import { explainInput, explainUnknownField, joinSentences } from '../values/input-problems.ts';
import { NotJsonError, frozenCopy, isList, isRecord, type Json } from '../values/json.ts';
import type { Text } from '../values/phrases.ts';
import { CoreMessages, Refusal } from '../values/refusal.ts';

const invalid = (details: Text): Refusal => new Refusal(CoreMessages.invalidInput({ details }));

/** A copy of what a caller sent. It bounds the depth before anything recurses into it. */
export function copyInput(raw: unknown): Json {
  try {
    return frozenCopy(raw ?? {});
  } catch (error) {
    throw error instanceof NotJsonError ? invalid(error.describe().slice(0, 1000)) : error;
  }
}

/** Checks the input of something that only reads. A field that the schema lacks is left out. */
export function parseReadInput<T>(schema: z.ZodType<T>, raw: unknown): T {
  const input = copyInput(raw);
  const result = compiled(schema).safeParse(input);
  if (result.success) return result.data;
  throw invalid(explainInput(schema, input));
}

/** Checks the input of something that acts. A field that the schema lacks is refused, since its sender meant something by it. */
export function parseInput<T>(schema: z.ZodType<T>, raw: unknown): T {
  return parseCopy(schema, copyInput(raw));
}

/** `parseInput` for what `copyInput` gave. */
export function parseCopy<T>(schema: z.ZodType<T>, input: Json): T {
  const result = compiled(schema).safeParse(input);
  const problems =
    result.success && hasEveryKey(result.data, input) ? [] : unknownFields(schema, input);
  if (!result.success) problems.push(explainInput(schema, input));
  if (!result.success || problems.length) throw invalid(joinSentences(problems));
  return result.data;
}

/** The quick test. A transform may also drop a key, so a no is only a reason to look closer. */
function hasEveryKey(parsed: unknown, given: unknown): boolean {
  if (parsed === given) return true;
  if (isList(given))
    return isList(parsed) && given.every((part, index) => hasEveryKey(parsed[index], part));
  if (!isRecord(given)) return true;
  if (!isRecord(parsed)) return false;
  for (const key in given)
    if (!Object.hasOwn(parsed, key) || !hasEveryKey(parsed[key], given[key])) return false;
  return true;
}

function unknownFields(schema: z.ZodType, input: Json): Text[] {
  const problems: Text[] = [];
  walk(input, shapeOf(schema), [], {
    leaf: (value) => value,
    unknownKey(_key, known, path) {
      if (problems.length < 3) problems.push(explainUnknownField(path, known));
    },
  });
  return problems;
}
