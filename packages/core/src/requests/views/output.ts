import { z } from 'zod';
import type { ViewDefinition } from '../../api/views.ts';
import { conform } from '../../values/conform.ts';
import { isList, isPlainObject, isRecord, type Json } from '../../values/json.ts';

/** A list of objects at the top of a view's output, with what its frozen items have been checked as. */
interface List {
  readonly key: string;
  readonly item: z.ZodType;
  readonly checked: WeakMap<object, Json>;
}

const isUnchecked = ({ def }: z.ZodType): boolean => !def.checks?.length;

function listsOf(output: z.ZodType): List[] {
  if (!(output instanceof z.ZodObject) || !isUnchecked(output) || output.def.catchall) return [];
  return Object.entries(output.shape).flatMap(([key, field]: [string, unknown]) =>
    field instanceof z.ZodArray && isUnchecked(field) && field.element instanceof z.ZodObject
      ? [{ key, item: field.element, checked: new WeakMap() }]
      : [],
  );
}

const isFrozenDeeply = (value: unknown): boolean =>
  typeof value !== 'object' ||
  value === null ||
  (Object.isFrozen(value) && Object.values(value).every(isFrozenDeeply));

/**
 * Gives the function that makes a view's value fit its schema. A frozen item of a list is checked once, for all
 * watchers, and is the same object in each value, which is what makes their differences quick to find.
 */
export function outputChecker({ name, output }: ViewDefinition): (value: unknown) => Json {
  const whole = (value: unknown): Json => conform(output, value, 'value', name);
  const lists = listsOf(output);
  if (!lists.length) return whole;

  function checkItem({ item: schema, checked }: List, item: unknown): Json {
    if (!isRecord(item)) return conform(schema, item, 'value', name);
    const known = checked.get(item);
    if (known) return known;
    const result = conform(schema, item, 'value', name);
    if (isFrozenDeeply(item)) checked.set(item, result);
    return result;
  }

  return (value) => {
    if (!isPlainObject(value)) return whole(value);
    const [emptied, filled]: [Record<string, unknown>, Record<string, Json>] = [{ ...value }, {}];
    try {
      for (const list of lists) {
        const items = value[list.key];
        if (!isList(items) || !items.length || !Object.isFrozen(items[0])) continue;
        emptied[list.key] = [];
        filled[list.key] = Object.freeze(items.map((item) => checkItem(list, item)));
      }
    } catch {
      // This gives the error its whole path.
      return whole(value);
    }
    return Object.freeze(Object.assign({}, whole(emptied), filled));
  };
}
