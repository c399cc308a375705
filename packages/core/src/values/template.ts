import { IntlMessageFormat, type Formatters } from 'intl-messageformat';

type Element = ReturnType<IntlMessageFormat['getAst']>[number];

/** A parsed ICU message. */
export interface Template {
  readonly source: string;
  readonly message: IntlMessageFormat;
  readonly placeholders: ReadonlySet<string>;
  /** The placeholders that follow a `$`, and so are money. `message` takes each as `$name`. */
  readonly amounts: ReadonlySet<string>;
  /** Everything outside the placeholders. */
  readonly literalText: string;
}

/** The parser's element types. The library does not export them. */
const [LITERAL, ARGUMENT, NUMBER] = [0, 1, 2];
const isOfType = ({ type }: { type: number }, wanted: number): boolean => type === wanted;

/** Whether it is `{name}` or `{name, number}`. */
export function isPlainPlaceholder(element: Element): boolean {
  return (
    isOfType(element, ARGUMENT) ||
    (isOfType(element, NUMBER) && !('style' in element && element.style))
  );
}

/** Throws on a malformed message. Angle brackets are plain text. */
export function parse(source: string, locale: string, formatters?: Formatters): IntlMessageFormat {
  return new IntlMessageFormat(source, locale, undefined, { ignoreTag: true, formatters });
}

/** Visits each element that has text or a name, in every branch of a plural or a select. */
export function visit(
  elements: readonly Element[],
  visitor: (element: Element & { value: string }, previous?: Element) => void,
): void {
  for (const [index, element] of elements.entries()) {
    if ('value' in element) visitor(element, elements[index - 1]);
    if ('options' in element)
      for (const branch of Object.values(element.options)) visit(branch.value, visitor);
  }
}

/** Parses a message, in which `${amount}` or `${amount, number}` stands for an amount of money. */
export function compile(source: string, locale: string): Template {
  const message = parse(source, locale);
  const placeholders = new Set<string>();
  const amounts = new Set<string>();
  let literalText = '';
  visit(message.getAst(), (element, previous) => {
    if (isOfType(element, LITERAL)) {
      literalText += element.value;
      return;
    }
    placeholders.add(element.value);
    const text = previous && isOfType(previous, LITERAL) && 'value' in previous && previous;
    if (!text || !text.value.endsWith('$') || !isPlainPlaceholder(element)) return;
    amounts.add(element.value);
    text.value = text.value.slice(0, -1);
    Object.assign(element, { type: ARGUMENT, value: `$${element.value}` });
  });
  return { source, message, placeholders, amounts, literalText };
}

/** Makes `{name}` format as `{name, number}` does. */
export function asNumber(element: Element): void {
  Object.assign(element, { type: NUMBER });
}
