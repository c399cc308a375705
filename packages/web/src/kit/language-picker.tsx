import type { JSX } from 'preact';
import { chooseLanguage, isModelTranslated, language, languages, t } from './language.ts';

function ownName(tag: string): string {
  const name = new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag;
  return name.charAt(0).toLocaleUpperCase(tag) + name.slice(1);
}

/** Chooses among the town's languages, each named in itself. */
export function LanguagePicker(): JSX.Element {
  return (
    <div class="stack tight">
      <select
        aria-label={t('Language')}
        value={language}
        onChange={({ currentTarget }) => chooseLanguage(currentTarget.value)}
      >
        {languages.map((tag) => (
          <option key={tag} value={tag} lang={tag}>
            {ownName(tag)}
          </option>
        ))}
      </select>
      {isModelTranslated && <small class="hint">{t('Translated by a model')}</small>}
    </div>
  );
}
