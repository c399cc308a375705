import type { JSX } from 'preact';
import { LANGUAGES, chooseLanguage, language, t } from './language.ts';

/** Chooses the language of both the client's words and the server's. */
export function LanguagePicker(): JSX.Element {
  return (
    <select
      aria-label={t('Language')}
      value={language}
      onChange={({ currentTarget }) => chooseLanguage(currentTarget.value)}
    >
      {Object.entries(LANGUAGES).map(([tag, name]) => (
        <option key={tag} value={tag} lang={tag}>
          {name}
        </option>
      ))}
    </select>
  );
}
