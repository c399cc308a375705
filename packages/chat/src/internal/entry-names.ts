import { defineContentKind, phrase } from '@applejack/core';
import { z } from 'zod';
import type { Deps } from './deps.ts';

/** As much of any entry as finding it needs. */
const Named = z.object({ name: z.unknown() });

/**
 * The id of the entry that `typed` names: by its id, its name, or its name in the typist's language, in
 * any letter case. A name that two entries share names neither.
 */
export function entryNamed(
  { content, messages }: Deps,
  kind: string,
  typed: string,
  locale: string | undefined,
): string | undefined {
  const entries = content.open(defineContentKind({ name: kind, schema: Named }));
  if (entries.get(typed)) return typed;
  const isTyped = (text: string): boolean => text.toLowerCase() === typed.toLowerCase();
  const byId = entries.all().find(({ id }) => isTyped(id));
  if (byId) return byId.id;
  const [only, another] = entries
    .all()
    .filter(
      ({ id, name }) =>
        typeof name === 'string' &&
        (isTyped(name) || isTyped(messages.format(phrase(`${kind}.${id}.name`, name), locale))),
    );
  return another ? undefined : only?.id;
}
