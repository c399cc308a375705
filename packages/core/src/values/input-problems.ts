import type { z } from 'zod';
import { shapeOf, walk } from './documents/shape.ts';
import { formatPath, type Path } from './json.ts';
import { defineMessage, definedPhrases, type Phrase, type Text } from './phrases.ts';
import { nearest } from './suggest.ts';

const MOST_PROBLEMS = 5;
const MOST_CHOICES = 20;
/** Stands in for zod's own wording, which tells it from a message that the schema gave. */
const UNWORDED = '\u0000';

const Missing = defineMessage('core.input.missing', 'It is missing.');
const NotAllowed = defineMessage('core.input.not-allowed', 'That value is not allowed.');
const WrongType = defineMessage<{ type: string }>(
  'core.input.wrong-type',
  'It must be {type, select, string {text} int {a whole number} number {a number} boolean {true or false} array {a list} object {a set of fields} other {another kind of value}}.',
);
const TooFar = defineMessage('core.input.too-many-digits', 'That number has too many digits.');
const Beyond = defineMessage<{ side: string; limit: number }>(
  'core.input.out-of-range',
  'It must be {side, select, most {at most} least {at least} below {less than} other {more than}} {limit, number, ::.##########}.',
);
const BeyondAmount = defineMessage<{ side: string; limit: number }>(
  'core.input.amount-out-of-range',
  'It must be {side, select, most {at most} least {at least} below {less than} other {more than}} ${limit, number}.',
);
const Empty = defineMessage('core.input.empty', 'It cannot be empty.');
const WrongLength = defineMessage<{ side: string; limit: number }>(
  'core.input.wrong-length',
  'It must have {side, select, most {at most} other {at least}} {limit, plural, one {# character} other {# characters}}.',
);
const WrongCount = defineMessage<{ side: string; limit: number }>(
  'core.input.wrong-count',
  'It must have {side, select, most {at most} other {at least}} {limit, plural, one {# entry} other {# entries}}.',
);
const Choices = defineMessage<{ choices: string }>('core.input.choices', 'Choose from: {choices}.');
const NoField = defineMessage<{ field: string }>(
  'core.input.unknown-field',
  'There is no field "{field}".',
);
const Meant = defineMessage<{ name: string }>('core.input.did-you-mean', 'Did you mean "{name}"?');

const fieldAt = (path: Path): string => formatPath(path).slice(0, 100);

/** Puts sentences in a row. It has no words of its own to translate. */
export function joinSentences(sentences: readonly Text[]): Phrase {
  return {
    key: 'core.input.sentences',
    source: sentences.map((_, index) => `{s${index}}`).join(' '),
    values: Object.fromEntries(sentences.map((text, index) => [`s${index}`, text])),
  };
}

function choicesOf(values: readonly unknown[]): Text[] {
  const isFew = values.length > 0 && values.length <= MOST_CHOICES;
  return isFew ? [Choices({ choices: values.map(String).join(', ') })] : [];
}

function outOfRange(
  issue: z.core.$ZodIssueTooBig | z.core.$ZodIssueTooSmall,
  isMoney: boolean,
): Text {
  const isBig = issue.code === 'too_big';
  const limit = Number(isBig ? issue.maximum : issue.minimum);
  const side = isBig ? 'most' : 'least';
  if (issue.origin === 'string' || issue.origin === 'array') {
    if (!isBig && limit === 1) return Empty();
    return (issue.origin === 'string' ? WrongLength : WrongCount)({ side, limit });
  }
  if (Math.abs(limit) >= Number.MAX_SAFE_INTEGER) return TooFar();
  return (isMoney ? BeyondAmount : Beyond)({
    side: issue.inclusive ? side : isBig ? 'below' : 'above',
    limit,
  });
}

/** The fields that hold money, whose limits people read in the currency's units. */
function moneyFields(schema: z.ZodType, input: unknown): Set<string> {
  const fields = new Set<string>();
  walk(input, shapeOf(schema), [], {
    leaf: (_value, { unit }, path) => unit === 'money' && fields.add(fieldAt(path)),
    unknownKey: () => undefined,
  });
  return fields;
}

function sentenceFor(issue: z.core.$ZodIssue, isMoney: () => boolean): Text {
  const { message } = issue;
  if (message !== UNWORDED) {
    const known = [...definedPhrases()].find(({ source, values }) => !values && source === message);
    return known ?? message.slice(0, 200);
  }
  if (issue.input === undefined) return Missing();
  switch (issue.code) {
    case 'invalid_type':
      return WrongType({ type: issue.expected === 'record' ? 'object' : issue.expected });
    case 'too_big':
    case 'too_small':
      return outOfRange(issue, issue.origin === 'number' && isMoney());
    case 'invalid_value':
      return choicesOf(issue.values)[0] ?? NotAllowed();
    case 'unrecognized_keys':
      return NoField({ field: fieldAt(issue.keys.slice(0, 1)) });
    default:
      return NotAllowed();
  }
}

/** Says that an input has a field that it should not, and which may have been meant. */
export function explainUnknownField(path: Path, known: readonly string[]): Phrase {
  const name = nearest(String(path.at(-1)), known);
  const hints = name === undefined ? choicesOf(known) : [Meant({ name })];
  return joinSentences([NoField({ field: fieldAt(path) }), ...hints]);
}

/**
 * Why `input` does not fit `schema`, in plain words that are translated: `count: It must be at most 5.`
 * A message that the schema gives is kept, and is translated if a `phrase` has the same text.
 */
export function explainInput(schema: z.ZodType, input: unknown): Phrase {
  const { error } = schema.safeParse(input, { error: () => UNWORDED, reportInput: true });
  // One problem a field is enough, and the last check is the narrowest.
  const byField = new Map(error?.issues.map((issue) => [fieldAt(issue.path), issue]));
  return joinSentences(
    [...byField]
      .slice(0, MOST_PROBLEMS)
      .flatMap(([field, issue]) => [
        ...(field ? [`${field}:`] : []),
        sentenceFor(issue, () => moneyFields(schema, input).has(field)),
      ]),
  );
}
