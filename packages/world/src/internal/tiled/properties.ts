import { z } from 'zod';
import type { Properties } from './format.ts';

type Names = ReadonlyMap<number | undefined, string>;

/** Each item of a list is saved with its type. */
const Items = z.array(z.object({ type: z.string(), value: z.unknown() }));
/** The members of a class are saved without theirs. */
const Members = z.record(z.string(), z.unknown());

function plainValue({ type, value }: { type?: string; value?: unknown }, names: Names): unknown {
  if (type === 'object' && typeof value === 'number') {
    const name = names.get(value) ?? '';
    // The id 0 points at nothing.
    return name === '' && value !== 0 ? value : name;
  }
  if (typeof value !== 'object') return value;
  const items = Items.safeParse(value).data;
  if (items) return items.map((item) => plainValue(item, names));
  const members = Members.safeParse(value).data;
  if (!members) return value;
  return Object.fromEntries(
    Object.entries(members).map(([name, member]) => [name, plainValue({ value: member }, names)]),
  );
}

/** Makes each list an array of its values, and each pointer at an object that object's name, if `names` has one. */
export function withPlainValues(properties: Properties, names: Names): Properties {
  return properties.map((property) => ({ ...property, value: plainValue(property, names) }));
}

/** What is wrong with a number that only stands for something, which the map does not hold. */
export function complaintAbout({
  type,
  propertytype,
  value,
}: Properties[number]): string | undefined {
  if (typeof value !== 'number') return undefined;
  if (type === 'object')
    return `points at object ${value}, which is no place, zone, door or building`;
  return propertytype
    ? `is saved as a number of the enum ${propertytype}. Set that enum to be saved as a string`
    : undefined;
}

/** A property that is a bool, or text that spells one, as all were in old versions of Tiled. */
export function flagOf(properties: Properties, name: string): boolean | undefined {
  const value = properties.find((property) => property.name === name)?.value;
  return typeof value === 'boolean' ? value : z.stringbool().safeParse(value).data;
}
