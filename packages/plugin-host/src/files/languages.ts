const LETTERS = 'abcdefghijklmnopqrstuvwxyz'.split('');

const nameOf = (tag: string, inLanguage: string): string | undefined =>
  new Intl.DisplayNames(inLanguage, { type: 'language', fallback: 'none' }).of(tag);

/** Whether it has the form of a language tag, as `pt_BR` and `pirate` do. */
export function isLanguageTag(name: string): boolean {
  try {
    return Intl.getCanonicalLocales(name.replaceAll('_', '-')).length > 0;
  } catch {
    return false;
  }
}

/** Why no browser would ask for a file of translations with this name, if none would. */
export function whyNoLanguage(name: string): string | undefined {
  if (isLanguageTag(name) && nameOf(new Intl.Locale(name.replaceAll('_', '-')).baseName, 'en'))
    return undefined;
  const { compare } = new Intl.Collator('en', { sensitivity: 'base' });
  const codes = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));
  const meant = Intl.DisplayNames.supportedLocalesOf(codes).find((code) =>
    [nameOf(code, 'en'), nameOf(code, code)].some((each) => each && !compare(each, name)),
  );
  const example = meant ? `: ${meant}.yaml` : ', such as es.yaml or pt-BR.yaml';
  return `"${name}" is no language's code, so no browser asks for it. Name the file by the code${example}`;
}
