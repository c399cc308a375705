import type { KnownMessage } from '../api/messages.ts';
import type { Problem } from '../values/bad-input.ts';
import { problemAt, type SourceDocument } from '../values/documents/document.ts';
import { sourceTemplate } from '../values/phrases.ts';
import { nearest } from '../values/suggest.ts';
import type { Template } from '../values/template.ts';

const MAX_WARNINGS_A_FILE = 20;
const MAX_KEYS_LISTED = 5;

/** A file of translations, compiled. */
export interface Translations {
  readonly document: SourceDocument;
  readonly messages: ReadonlyMap<string, Template>;
  readonly emptyKeys: readonly string[];
}

/**
 * Finds the translations that would not show as their author meant. `mayBeUsed` says whether a key
 * that is not known could still be in use, as one of something that is switched off.
 */
export function checkTranslations(
  { document, messages, emptyKeys }: Translations,
  known: ReadonlyMap<string, KnownMessage>,
  mayBeUsed: (key: string) => boolean,
  currencyKey?: string,
): Problem[] {
  const untranslated = [...known.keys()].filter((key) => !messages.has(key));
  const warnings: Problem[] = [];
  const unused: string[] = [];
  for (const [key, translation] of messages) {
    const original = known.get(key);
    const meant = original ? undefined : nearest(key, untranslated);
    const fault = original
      ? faultOf(translation, original, currencyKey)
      : meant && `there is no such message. Did you mean "${meant}"?`;
    if (fault) warnings.push(problemAt(document, [key], fault));
    else if (!original && !mayBeUsed(key)) unused.push(key);
  }
  const { file } = document;
  const moreCount = warnings.splice(MAX_WARNINGS_A_FILE).length;
  if (moreCount) warnings.push({ file, message: `has ${moreCount} more mistakes` });
  return [
    ...warnings,
    ...aboutAll(document, unused, 'no message or content has these keys'),
    ...aboutAll(document, emptyKeys, 'these are empty, so they stay untranslated'),
  ];
}

function faultOf(
  translation: Template,
  original: KnownMessage,
  currencyKey?: string,
): string | undefined {
  const { placeholders } = original;
  const wrong = [...translation.placeholders].find((name) => !placeholders.includes(name));
  if (wrong !== undefined) {
    const valid = placeholders.map((name) => `{${name}}`).join(', ');
    return `there is no placeholder {${wrong}}. This message has ${valid || 'none'}`;
  }
  const quoted = translation.literalText.split('{').slice(1);
  const swallowed = placeholders.find(
    (name) =>
      !translation.placeholders.has(name) && quoted.some((text) => text.trim().startsWith(name)),
  );
  if (swallowed !== undefined)
    return `an apostrophe before a brace turns {${swallowed}} into plain text. Write ’ or two apostrophes`;

  const amounts = placeholders.length ? sourceTemplate(original.source).amounts : [];
  const bare = [...amounts].find(
    (name) => translation.placeholders.has(name) && !translation.amounts.has(name),
  );
  if (bare === undefined || original.key === currencyKey) return undefined;
  return `{${bare}} is money. Write \${${bare}}, which shows it in the town's currency`;
}

/** One warning for many keys, since removing content leaves many behind. */
function aboutAll(document: SourceDocument, keys: readonly string[], what: string): Problem[] {
  if (!keys.length) return [];
  const more = keys.length > MAX_KEYS_LISTED ? ` and ${keys.length - MAX_KEYS_LISTED} more` : '';
  const message = `${what}: ${keys.slice(0, MAX_KEYS_LISTED).join(', ')}${more}`;
  return [{ file: document.file, line: document.lineOf?.(keys.slice(0, 1)), message }];
}
